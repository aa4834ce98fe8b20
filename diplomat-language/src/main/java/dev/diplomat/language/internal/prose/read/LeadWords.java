package dev.diplomat.language.internal.prose.read;

import dev.diplomat.language.Strength;
import dev.diplomat.language.internal.prose.words.Tag;
import dev.diplomat.language.internal.prose.words.Word;
import java.util.List;

/** Takes one word that is no name and no verb into the lead of a clause. */
record LeadWords(Scan in, Scene scene, Lead lead, Conditions run) {
  void read() {
    Word word = in.next();
    lead.wanted &= word.tag() == Tag.MY || word.tag() == Tag.YOUR;
    switch (word.tag()) {
      case BAD -> {
        // "If it doesn't work" takes nothing back.
        if (run.role() != Conditions.Role.CONDITION) {
          run.dropLast();
        }
      }
      case NO_WEAK -> lead.negated |= word.text().startsWith("not ") && !in.tag().isBoundary();
      case AGAINST -> lead.negated |= in.word(0).form() == Word.Form.ING;
      case REFUSED -> refusal();
      case ASK_CONSENT -> run.askConsent();
      case AGREED, YES, PRAISE -> {
        if (in.isQuestion() && !in.hasMore()) {
          run.askConsent();
        }
      }
      case NEITHER -> {
        lead.restart(lead.fixed);
        lead.subject = scene.both();
        lead.negated = true;
      }
      case NOT -> lead.negated ^= !isInverting();
      case NO -> lead.negated |= in.tag().isVerb() || in.is(0, Tag.ARMY, Tag.FLEET);
      case PAST -> lead.markPast();
      case IDLE -> {
        lead.idle = true;
        lead.inherited = false;
      }
      case WHAT, HOW, WHY -> {
        boolean opens = in.isQuestion() || in.tag().isAuxiliary();
        lead.asking = opens ? word.tag() : lead.asking;
        lead.idle |= !opens;
      }
      case THING, THERE -> {
        boolean conjunction =
            word.text().equals("that") && !in.tag().isAuxiliary() && !in.tag().isVerb();
        if (!conjunction && in.tag() != Tag.PROPOSE && !in.tag().isBoundary()) {
          lead.subject = List.of();
          lead.impersonal = true;
        }
      }
      case OTHER, NUMBER, UNIT, MY, YOUR, THEIR -> lead.unknown++;
      default -> opening(word);
    }
  }

  /** "Not interested in attacking" denies a deed of the writer's own. */
  private void refusal() {
    int link = in.is(0, Tag.TO, Tag.IN) || in.word(0).text().equals("of") ? 1 : 0;
    if (link == 1 && in.tag(1).isVerb()) {
      in.next();
      lead.restart(lead.fixed);
      lead.subject = List.of(scene.me());
      lead.negated = true;
    }
  }

  /** "I'm thinking we could" proposes, but "I'm thinking of going" tells of an aim. */
  private void proposal(Word word) {
    if (word.text().endsWith("thinking") && in.word(0).text().matches("of|about")) {
      in.next();
      lead.restart(null);
      lead.subject = List.of(scene.me());
      lead.mood = Lead.Mood.INTEND;
    } else {
      lead.restart(Act.SUGGEST);
    }
  }

  /** "Won't you", "can't we": a question, and no denial. */
  private boolean isInverting() {
    return lead.subject.isEmpty() && in.tag(-2).isAuxiliary() && in.is(0, Tag.YOU, Tag.WE, Tag.I);
  }

  private void opening(Word word) {
    switch (word.tag()) {
      case LETS -> {
        lead.restart(Act.SUGGEST);
        lead.subject = scene.both();
      }
      case PROPOSE -> proposal(word);
      case FLOAT -> {
        lead.restart(Act.SUGGEST);
        lead.strength = Strength.WEAK;
      }
      case INFORM -> lead.restart(Act.DECLARE);
      case ASSURE, INSIST -> {
        lead.restart(word.tag() == Tag.INSIST ? Act.SUGGEST : Act.DECLARE);
        lead.strength = Strength.STRONG;
        if (word.tag() == Tag.ASSURE && in.is(0, Tag.TO, Tag.NOT)) {
          lead.subject = List.of(scene.me());
        }
      }
      case THINK -> {
        if (!in.tag().isBoundary()) {
          lead.restart(lead.fixed);
          lead.strength = word.text().startsWith("do you") ? lead.strength : Strength.WEAK;
        }
      }
      case TRY -> {
        lead.attempt = true;
        if (word.form() == Word.Form.PAST) {
          lead.markPast();
        }
      }
      case ASK_PLANS -> lead.asking = Tag.WHAT;
      default -> auxiliary(word);
    }
  }

  private void auxiliary(Word word) {
    Lead.Mood mood =
        switch (word.tag()) {
          case WILL -> Lead.Mood.WILL;
          case WOULD -> Lead.Mood.WOULD;
          case CAN -> Lead.Mood.CAN;
          case SHOULD, MUST -> Lead.Mood.SHOULD;
          case MIGHT -> Lead.Mood.MIGHT;
          case BE, APOSTROPHE_S -> Lead.Mood.BE;
          case WANT -> Lead.Mood.WANT;
          case GLAD -> Lead.Mood.GLAD;
          case INTEND -> Lead.Mood.INTEND;
          case PLEASE -> Lead.Mood.REQUEST;
          default -> Lead.Mood.NONE;
        };
    if (word.form() == Word.Form.PAST) {
      lead.markPast();
    } else if (mood != Lead.Mood.NONE || word.tag() == Tag.DO) {
      int subject = in.tag() == Tag.NOT ? 1 : 0;
      boolean inverts =
          (lead.subject.isEmpty() || lead.inherited)
              && mood.compareTo(Lead.Mood.SHOULD) <= 0
              && (!lead.impersonal || lead.inherited)
              && in.is(subject, Tag.I, Tag.YOU, Tag.WE, Tag.THEY, Tag.POWER);

      lead.add(mood);
      lead.inverted = inverts ? word.tag() : lead.inverted;
      lead.wanted = mood == Lead.Mood.WANT && !word.text().endsWith(" to") && in.tag() != Tag.TO;
      if (word.tag() == Tag.PLEASE && word.text().startsWith("i ")) {
        lead.subject = List.of();
      } else if (word.text().startsWith("would you")) {
        lead.subject = List.of(scene.you());
      }
    }
  }
}
