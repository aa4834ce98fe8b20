package dev.diplomat.cli.seat;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Optional;

/** What a person can type besides orders, with the help for it. */
enum Verb {
  ORDERS("", "Your orders so far"),
  OPTIONS("PLACE", "What the unit there can do"),
  CLEAR("[PLACE]", "Take back one order, or all"),
  HINT("[mail]", "A Diplomat's orders in your place, and why; or its mail"),
  TAKE("", "Follow the last hint"),
  WHYNOT("ORDER", "Why the hint does not have this order"),
  INBOX("[POWER|all]", "This season's mail; or the whole game's"),
  YES("[N...|POWER|all]", "Accept letter N; alone, the only one open"),
  NO("[N...] [but ...]", "Refuse, perhaps with another suggestion"),
  PEACE("POWER", "Suggest not to attack each other"),
  ALLY("POWER [ENEMY...]", "Suggest an alliance"),
  DMZ("POWER PLACE...", "Suggest that both of you stay out"),
  ASK("POWER ORDER", "Suggest an order for one of their units"),
  TO("POWER ...", "Write anything, to France, France,Italy or all; or France: ..."),
  UNSEND("", "Take back the last letter of this round"),
  DEALS("", "Your agreements in force"),
  BOARD("[POWER|PLACE]", "Units and centres; or a province and its neighbours"),
  RESULTS("[POWER]", "The orders of the last season, and what came of them"),
  MAP("", "Where the page with the map is"),
  NEXT("", "Send your mail, and hear the next round of talk"),
  DONE("", "Send your orders; done! stops for no warning and no mail"),
  DRAW("[off]", "Vote for a draw this season"),
  SAVE("", "Save now; every change is saved anyway"),
  QUIT("", "Save and leave, as do Ctrl-C and Ctrl-D"),
  HELP("[orders|mail]", "This list; or examples");

  private final String arguments;
  private final String meaning;

  Verb(String arguments, String meaning) {
    this.arguments = arguments;
    this.meaning = meaning;
  }

  static Optional<Verb> of(String word) {
    String known =
        switch (word.toLowerCase(Locale.ROOT)) {
          case "?" -> "help";
          case "y" -> "yes";
          case "exit" -> "quit";
          case "done!" -> "done";
          case "agreements" -> "deals";
          case "mail" -> "inbox";
          default -> word;
        };
    return Arrays.stream(values()).filter(verb -> verb.word().equalsIgnoreCase(known)).findFirst();
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  String usage() {
    return (word() + " " + arguments).strip();
  }

  boolean needsTalk() {
    return EnumSet.of(YES, NO, PEACE, ALLY, DMZ, ASK, TO, UNSEND, NEXT).contains(this);
  }

  boolean takesArguments() {
    return !arguments.isEmpty();
  }

  /** The error for arguments that will not do. */
  IllegalArgumentException misused() {
    return new IllegalArgumentException("Type: " + usage() + "  (" + meaning + ")");
  }

  static String help(String topic) {
    return switch (topic.toLowerCase(Locale.ROOT)) {
      case "" -> list();
      case "orders" ->
          """
          Type orders at any prompt, one a line or several with semicolons. A new order
          for a unit replaces its old one. Case, spaces and A or F hardly matter.
            A PAR - BUR           move; also par-bur, or army Paris to Burgundy
            A PAR H               hold
            A MAR S A PAR - BUR   support a move; A MAR S A BUR supports a hold
            F ENG C A BRE - LON   convoy; the army orders A BRE - LON
            F MAO - SPA/NC        name a coast
            A BUR R PAR           retreat; A BUR D disbands
            F BRE B               build, in winter; WAIVE gives a build up""";
      case "mail" ->
          """
          What you write leaves with next, is read in the following round, and its answer
          reaches you in the round after that. A suggestion and a yes make an agreement.
          Nothing forces anybody to keep it, but Diplomats remember who did.
          Write in your own words. You are shown how they were understood.
            England: dmz the channel? I'll back you into Belgium in the fall
            Italy, Russia: Austria can't be trusted
            Germany: no, but you can have Holland
          Or use a short form, or the formal language, where Tab shows how to go on.
            peace England
            ally England Germany
            dmz England ENG
            ask England F NTH S A PIC - BEL
            no 2 but England will not enter ENG
            to Italy Italy will attack TRI and France will not enter PIE
            to Italy,Russia I think that Austria is disloyal
            to Russia I would like to know whether Russia and Turkey are friends
            to England I cancel peace between England and France""";
      default -> of(topic).orElseThrow(HELP::misused).line();
    };
  }

  private static String list() {
    StringBuilder text = new StringBuilder("Type an order, such as A PAR - BUR, or a command:");
    for (Verb verb : values()) {
      text.append('\n').append(verb.line());
    }
    return text.toString();
  }

  private String line() {
    return "  %-21s  %s".formatted(usage(), meaning);
  }
}
