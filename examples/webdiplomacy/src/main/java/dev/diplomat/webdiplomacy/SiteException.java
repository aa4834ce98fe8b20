package dev.diplomat.webdiplomacy;

import java.io.IOException;

/** The site answered, but not as asked. */
final class SiteException extends IOException {
  /** What trying again would do. */
  enum Kind {
    /** The key is no good, so no request will work. */
    KEY_REFUSED,
    /** This request is no good, though others may be. */
    REQUEST_REFUSED,
    /** The site is busy or broken, and may mend. */
    UNAVAILABLE
  }

  private final Kind kind;

  SiteException(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  Kind kind() {
    return kind;
  }
}
