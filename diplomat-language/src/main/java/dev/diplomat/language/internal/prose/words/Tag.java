package dev.diplomat.language.internal.prose.words;

/** What a word or a phrase does in a sentence. {@code phrases.txt} lists the words of each. */
public enum Tag {
  // Punctuation, and words that say nothing here.
  STOP,
  QUERY,
  COMMA,
  SEMICOLON,
  COLON,
  DASH,
  NUMBER,
  OTHER,
  FILLER,
  ARTICLE,
  END,

  // Who and where.
  I,
  ME,
  SELF,
  YOU,
  WE,
  THEY,
  THEM,
  MY,
  YOUR,
  THEIR,
  MINE,
  YOURS,
  EACH_OTHER,
  THING,
  THERE,
  POWER,
  BLOC,
  PLACE,
  COAST,
  ARMY,
  FLEET,
  UNIT,
  APOSTROPHE_S,

  // Prepositions.
  TO,
  IN,
  FROM,
  WITH,
  FOR,
  AGAINST,
  OUT_OF,
  BETWEEN,
  BY_CONVOY,
  VIA,
  EMPTY,
  ALONE,

  // What joins clauses.
  AND,
  OR,
  BUT,
  SO,
  IF,
  THEN,
  OTHERWISE,
  UNLESS,
  IN_RETURN,

  // What stands before a verb.
  WILL,
  WOULD,
  CAN,
  SHOULD,
  MUST,
  MIGHT,
  BE,
  DO,
  WANT,
  GLAD,
  INTEND,
  TRY,
  NOT,
  PLEASE,
  LETS,
  PROPOSE,
  FLOAT,
  INFORM,
  ASSURE,
  INSIST,
  THINK,
  HEDGE,
  PAST,
  IDLE,
  BAD,
  NEITHER,

  // Verbs, and the nouns made of them.
  MOVE,
  TAKE,
  GET,
  ATTACK,
  FIGHT,
  STOP_DOING,
  SUPPORT,
  SUPPORT_HOLD,
  CONVOY,
  HELP,
  HOLD,
  KEEP,
  HAVE,
  BOUNCE,
  DMZ,
  LEAVE,
  STAY_OUT,
  LET,
  GIVE,
  USE,
  BUILD,
  DISBAND,
  RETREAT,
  WAIVE,
  ALLY,
  PEACE,
  FRIENDS,
  ENEMIES,
  SHARE_NEWS,
  DRAW,
  SOLO,

  // Single letters of order notation.
  LETTER_S,
  LETTER_C,
  LETTER_H,

  // A power's character.
  LOYAL,
  DISLOYAL,
  AGGRESSIVE,
  DEFENSIVE,
  DARING,
  CAUTIOUS,
  DISTRUST,
  TARGET,

  // What takes a whole clause.
  SAID,
  SAID_OFFER,
  SAID_QUESTION,
  SAID_YES,
  SAID_NO,
  CANCEL,
  RETRACT,
  UNTRUE,
  WHETHER,
  ASIDE,
  CHECK,

  // Questions.
  WHAT,
  HOW,
  WHY,
  ASK_PLANS,
  ASK_CONSENT,

  // Answers.
  YES,
  AGREED,
  YES_STRONG,
  YES_WEAK,
  PRAISE,
  NO,
  REFUSED,
  NO_STRONG,
  NO_WEAK,
  REFUSED_THAT,
  SINCE_YOU_ASK,
  SEPARATELY,

  // Times.
  NOW,
  THIS_TURN,
  NEXT_TURN,
  THIS_YEAR,
  NEXT_YEAR,
  SPRING,
  FALL,
  WINTER,
  UNTIL,
  FOR_GOOD,
  SOME_TIME,

  // Small talk.
  GREETING,
  THANKS,
  SORRY,
  ASK_IDENTITY;

  /** Whether this is a verb of the game, or a noun made of one. */
  public boolean isVerb() {
    return isWithin(MOVE, SOLO);
  }

  /** Whether this can stand between a subject and its verb, and shows that a clause has begun. */
  public boolean isAuxiliary() {
    return isWithin(WILL, NOT) || this == PAST || this == APOSTROPHE_S;
  }

  /** Whether this says yes or no. */
  public boolean isAnswer() {
    return isWithin(YES, REFUSED_THAT);
  }

  /** Whether no clause runs across this. */
  public boolean isBoundary() {
    return isWithin(STOP, DASH) || isWithin(AND, IN_RETURN) || this == END;
  }

  /** Whether this is one of a run of constants. */
  public boolean isWithin(Tag first, Tag last) {
    return compareTo(first) >= 0 && compareTo(last) <= 0;
  }
}
