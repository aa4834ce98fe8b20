package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Strength;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import dev.diplomat.rules.Power;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands before the verb of a clause: its subject, its mood, and whether it is denied. */
final class Lead {
  /** The last auxiliary that counts. */
  enum Mood {
    NONE,
    BE,
    WILL,
    WOULD,
    CAN,
    MIGHT,
    SHOULD,
    WANT,
    GLAD,
    INTEND,
    REQUEST
  }

  /** Empty until one is named. */
  List<Power> subject = List.of();

  /** Whether the subject is no power, or one that cannot be told. */
  boolean impersonal;

  Mood mood = Mood.NONE;
  Strength strength = Strength.NORMAL;

  /** The auxiliary that stood before the subject, as in a question; otherwise END. */
  Tag inverted = Tag.END;

  /** WHAT, HOW or WHY; otherwise END. */
  Tag asking = Tag.END;

  /** The act that an opening such as "how about" or "just so you know" has fixed. */
  @Nullable Act fixed;

  boolean negated;

  /** Whether the clause is past, doubted or supposed, and commits nobody. */
  boolean idle;

  /** Whether the subject is only taken over from the clause before. */
  boolean inherited;

  /** Whether "want" or "need" stands right before the verb, which is then a noun: "need help". */
  boolean wanted;

  /** Whether "try to" or "going to" stands before the verb. */
  boolean attempt;

  /** Whether the clause is idle because it is past. */
  boolean past;

  /** Who gets the help, if that came before the noun: "give me support". */
  List<Power> helped = List.of();

  /** The third power whose wish the clause is: "Italy wants me to". */
  @Nullable Power wisher;

  /** Words that could not be read since the subject, or since the clause began. */
  int unknown;

  /** The lead of a clause joined to this one by "and", until it names a subject of its own. */
  Lead continued() {
    Lead next = new Lead();
    next.subject = subject;
    next.impersonal = impersonal;
    next.mood = mood;
    next.strength = strength;
    next.inverted = inverted;
    next.asking = asking;
    next.fixed = fixed;
    // What cannot be done stays undone after "and".
    next.idle = idle || (negated && mood == Mood.CAN && inverted == Tag.END);
    next.past = past;
    next.wisher = wisher;
    next.inherited = true;
    return next;
  }

  /** The lead of a clause that has nothing of this one but the act of the sentence. */
  Lead ended() {
    Lead next = new Lead();
    next.fixed = fixed;
    next.strength = fixed == null ? Strength.NORMAL : strength;
    return next;
  }

  /** Starts afresh after an opening such as "how about". */
  void restart(@Nullable Act act) {
    subject = List.of();
    impersonal = false;
    mood = Mood.NONE;
    inverted = Tag.END;
    asking = Tag.END;
    negated = false;
    idle &= !inherited && act == null;
    inherited = false;
    unknown = 0;
    fixed = act;
  }

  /**
   * The lead once a subject is named. "I want you to" and "could you" keep what went before, and so
   * does "I thought you", which stays idle.
   */
  Lead withSubject(List<Power> powers, boolean wished, Tag before, Tag after, Scene scene) {
    boolean opening = subject.isEmpty() && !impersonal && !inherited;
    Lead next = wished || opening || (inverted != Tag.END && before.isAuxiliary()) ? this : ended();
    // In "instead of Belgium I'll take Spain" the denial is spent.
    next.negated &= unknown == 0 || wished || inverted != Tag.END;
    next.idle = idle && !inherited;
    next.past = past && !inherited;
    next.asking = inherited ? Tag.END : asking;
    if (inherited && !wished && inverted != Tag.END && inverted != Tag.BE) {
      // "Could I take Con and you take Smy?"
      next.mood = mood;
    }
    if (wished
        && (after == Tag.TO
            || after == Tag.NOT
            || after == Tag.IN
            || after == Tag.OUT_OF
            || after.isVerb())) {
      next.wisher = subject.size() == 1 && scene.isThird(subject.get(0)) ? subject.get(0) : null;
      next.mood = Mood.REQUEST;
      next.inverted = Tag.END;
    } else if (wished) {
      next.mood = Mood.NONE;
      next.fixed = Act.SUGGEST;
    }
    next.strength = inherited ? next.strength : strength;
    next.subject = powers;
    next.impersonal = powers.isEmpty();
    next.inherited = false;
    next.wanted = false;
    next.unknown = 0;
    return next;
  }

  /** Takes in an auxiliary. "Will" and "be" add nothing to a wish or a request. */
  void add(Mood added) {
    if (inherited) {
      inverted = Tag.END;
      idle = false;
      mood = Mood.NONE;
      inherited = false;
    }
    if (added.compareTo(mood) > 0 || (mood == Mood.INTEND && added == Mood.CAN)) {
      mood = added;
    }
  }

  void markPast() {
    idle = true;
    past = true;
    inherited = false;
  }

  boolean isWish() {
    return mood == Mood.WANT || mood == Mood.GLAD || mood == Mood.REQUEST || fixed == Act.SUGGEST;
  }

  /** The subject, or who is meant when it is left out: "heading to Tyrolia", "go to Tyrolia". */
  List<Power> doers(Word verb, Scene scene, boolean question, boolean partnered) {
    boolean mutual =
        verb.tag().isWithin(Tag.ALLY, Tag.DRAW)
            || verb.tag() == Tag.BOUNCE
            || verb.tag() == Tag.DMZ;
    if (!subject.isEmpty()) {
      return subject;
    } else if (verb.tag() == Tag.FIGHT
        && (question || fixed == Act.SUGGEST)
        && mood != Mood.REQUEST) {
      return scene.both();
    } else if (mutual && !partnered) {
      return mood == Mood.NONE || isWish() || question ? scene.both() : List.of(scene.me());
    }
    boolean mine =
        switch (mood) {
          case NONE -> verb.form() == Word.Form.ING && fixed == null && !question && !negated;
          case REQUEST -> false;
          case WANT, GLAD, CAN, INTEND -> !question;
          default -> true;
        };
    return List.of(mine ? scene.me() : scene.you());
  }

  /** What the clause does, by its mood and by whose deed it names. */
  Act act(List<Power> doers, Word verb, Scene scene, boolean question) {
    boolean third = doers.stream().anyMatch(scene::isThird) && !doers.containsAll(scene.both());
    boolean mine = doers.equals(List.of(scene.me()));
    boolean factual = mood.compareTo(Mood.WILL) <= 0 || mood == Mood.INTEND || mood == Mood.MIGHT;
    if (asking != Tag.END) {
      return asking == Tag.WHY ? Act.WHY : Act.HOW;
    } else if (fixed != null) {
      return fixed;
    } else if (inverted == Tag.BE || inverted == Tag.DO) {
      return third || (factual && doers.size() == 1) ? Act.WHETHER : Act.SUGGEST;
    } else if (third) {
      boolean wished = mood == Mood.SHOULD || mood == Mood.REQUEST || (inverted == Tag.CAN);
      return wished ? Act.SUGGEST : question || inverted != Tag.END ? Act.WHETHER : Act.DECLARE;
    } else if (mine && !question && inverted == Tag.END && (factual || mood == Mood.SHOULD)) {
      return Act.PROMISE;
    }
    boolean yours = doers.equals(List.of(scene.you()));
    boolean going = mood == Mood.BE || (mood == Mood.NONE && verb.form() == Word.Form.ING);
    return yours && question && going ? Act.WHETHER : Act.SUGGEST;
  }

  /** The confidence that the mood and the unread words cost. */
  double doubt(List<Power> doers, Word verb, Act act, Scene scene) {
    boolean third = doers.stream().allMatch(scene::isThird);
    boolean yours = doers.equals(List.of(scene.you()));
    double doubt = unknown == 0 ? 0 : unknown == 1 ? 0.3 : 0.5;
    if (negated && mood == Mood.CAN && inverted == Tag.END) {
      return doubt + 0.5;
    } else if (fixed != null || act.compareTo(Act.WHETHER) >= 0) {
      return doubt;
    } else if (third && (mood == Mood.CAN || mood == Mood.WOULD)) {
      return doubt + (inverted == Tag.END ? 0.5 : 0);
    } else if (yours
        && !subject.isEmpty()
        && !inherited
        && (mood == Mood.BE || (mood == Mood.NONE && verb.form() == Word.Form.ING))) {
      // "You're attacking me" is a complaint.
      return doubt + 0.5;
    }
    return doubt
        + (mood == Mood.MIGHT || (mood == Mood.WOULD && inverted == Tag.END && yours) ? 0.15 : 0);
  }
}
