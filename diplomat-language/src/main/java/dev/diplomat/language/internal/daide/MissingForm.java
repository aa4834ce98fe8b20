package dev.diplomat.language.internal.daide;

import com.google.common.base.Ascii;

/** DAIDE cannot say something. The public writer turns it into a {@code NoDaideFormException}. */
public final class MissingForm extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;
  private static final int LONGEST_EXCERPT = 200;

  MissingForm(String reason) {
    super(reason);
  }

  /** Says what DAIDE lacks, and which term or body needs it. */
  MissingForm(String lacking, Object part) {
    this("DAIDE lacks " + lacking + ": " + Ascii.truncate(part.toString(), LONGEST_EXCERPT, "..."));
  }
}
