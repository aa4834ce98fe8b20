package dev.diplomat.beliefs;

import static dev.diplomat.rules.Power.ENGLAND;
import static dev.diplomat.rules.Power.FRANCE;
import static dev.diplomat.rules.Power.GERMANY;
import static dev.diplomat.rules.Power.ITALY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.diplomat.language.Body;
import dev.diplomat.language.Message;
import dev.diplomat.language.Term;
import dev.diplomat.language.Terms;
import dev.diplomat.rules.Adjudication;
import dev.diplomat.rules.Adjudicator;
import dev.diplomat.rules.Board;
import dev.diplomat.rules.Position;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BeliefsTest {
  private static final Position BORDER =
      Position.builder(Board.standard())
          .units(FRANCE, "A PAR", "A BEL")
          .centers(FRANCE, "PAR", "BEL", "MAR")
          .units(GERMANY, "A BUR", "A HOL")
          .centers(GERMANY, "MUN", "HOL")
          .units(ENGLAND, "F NTH", "A LON")
          .centers(ENGLAND, "LON")
          .units(ITALY, "A PIE")
          .centers(ITALY, "VEN")
          .build();
  private static final Term PEACE = Terms.nonAggression(FRANCE, GERMANY);
  private static final Beliefs FRESH = Beliefs.of(FRANCE);
  private static final Beliefs ALLIED = FRESH.withAgreement(Agreement.of(GERMANY, PEACE));

  private static Adjudication play(String... orders) {
    return Adjudicator.adjudicate(BORDER, Stream.of(orders).map(BORDER::parseOrder).toList());
  }

  @Test
  void attacksMakeEnemiesAndMoreAttacksFirmerOnes() {
    Beliefs once = FRESH.after(play("F NTH - HOL"));
    Relation twice = once.after(play("F NTH - HOL")).relation(GERMANY, ENGLAND);

    assertThat(once.relation(ENGLAND, GERMANY).kind()).isEqualTo(Relation.Kind.ENEMY);
    assertThat(twice.weight()).isGreaterThan(once.relation(ENGLAND, GERMANY).weight());
    assertThat(once.relation(ENGLAND, ITALY).kind()).isEqualTo(Relation.Kind.UNKNOWN);
    assertThat(FRESH.relation(ENGLAND, GERMANY).kind()).isEqualTo(Relation.Kind.UNKNOWN);
  }

  @ParameterizedTest
  @ValueSource(strings = {"F NTH S A HOL", "F NTH S A HOL - BEL", "F NTH C A HOL - NWY"})
  void supportsAndConvoysMakeFriends(String help) {
    assertThat(FRESH.after(play(help)).relation(ENGLAND, GERMANY).kind())
        .isEqualTo(Relation.Kind.FRIEND);
  }

  @Test
  void aKeptPromiseRaisesLoyaltyAndABrokenOneSinksItAndEndsTheDeal() {
    Beliefs kept = ALLIED.after(play());
    Beliefs broken = ALLIED.after(play("A BUR - MAR"));

    assertThat(kept.loyalty(GERMANY).value()).isGreaterThan(FRESH.loyalty(GERMANY).value());
    assertThat(kept.agreements()).isEqualTo(ALLIED.agreements());
    assertThat(broken.loyalty(GERMANY).value()).isLessThan(0.3);
    assertThat(broken.agreements()).isEmpty();
    assertThat(broken.loyalty(ITALY).value()).isLessThan(FRESH.loyalty(ITALY).value());
    assertThat(broken.loyalty(ITALY).weight()).isZero();
  }

  @Test
  void ourOwnConductShapesHowWeAreRegarded() {
    assertThat(ALLIED.after(play("A BEL - HOL")).regard(GERMANY).value()).isLessThan(0.3);
    assertThat(ALLIED.after(play("A BEL S A HOL")).regard(GERMANY).value()).isGreaterThan(0.6);
  }

  @Test
  void aggressionAndRiskFollowTheOrders() {
    Beliefs bold = FRESH.after(play("A BUR - PAR", "A HOL - BEL"));
    Beliefs meek = FRESH.after(play());

    assertThat(bold.aggression(GERMANY).value()).isGreaterThan(meek.aggression(GERMANY).value());
    assertThat(bold.risk(GERMANY).value()).isGreaterThan(meek.risk(GERMANY).value());
  }

  @Test
  void spentTermsAreDropped() {
    Term deal = PEACE.and(Terms.perform(BORDER.parseOrder("A BUR - MUN")));

    Beliefs after = FRESH.withAgreement(Agreement.of(GERMANY, deal)).after(play("A BUR - MUN"));

    assertThat(after.agreements()).extracting(Agreement::terms).containsExactly(PEACE);
  }

  @Test
  void aReportNamesItsSourceWhoseCreditTheBoardThenSettles() {
    Beliefs told = FRESH.withReport(ITALY, Terms.enemies(ENGLAND, GERMANY), true);
    double credit = told.loyalty(ITALY).value();

    assertThat(told.relation(ENGLAND, GERMANY).kind()).isEqualTo(Relation.Kind.ENEMY);
    assertThat(told.relation(ENGLAND, GERMANY).source()).contains(ITALY);
    assertThat(told.fit(Terms.friends(ENGLAND, GERMANY))).isNegative();
    assertThat(told.after(play("F NTH - HOL")).loyalty(ITALY).value()).isGreaterThan(credit);
    assertThat(told.after(play("F NTH S A HOL")).loyalty(ITALY).value()).isLessThan(credit);
    assertThat(told.after(play()).loyalty(ITALY).value()).isEqualTo(credit);
  }

  @Test
  void repetitionSelfPraiseAndDoubtedReportsAreNoEvidence() {
    Term report = Terms.enemies(ENGLAND, GERMANY);
    Beliefs told = FRESH.withReport(ITALY, report, true);

    assertThat(told.withReport(ITALY, report, true)).isEqualTo(told);
    assertThat(FRESH.withReport(ITALY, Terms.reputation(ITALY, Term.Reputation.Trait.LOYAL), true))
        .isEqualTo(FRESH);
    assertThat(FRESH.withReport(ITALY, report, false).relation(ENGLAND, GERMANY).weight()).isZero();
  }

  @Test
  void withoutLearningOnlyTheTableChanges() {
    Beliefs after = ALLIED.withoutLearning().after(play("A BUR - MAR"));

    assertThat(after.loyalty(GERMANY)).isEqualTo(FRESH.loyalty(GERMANY));
    assertThat(after.agreements()).isEmpty();
  }

  @Test
  void theTableIsStrongestFirstAndRefusesNonsense() {
    Agreement strong =
        Agreement.of(ENGLAND, Terms.cooperation(FRANCE, ENGLAND, GERMANY)).withStrength(0.9);

    assertThat(ALLIED.withAgreement(strong).agreements()).first().isEqualTo(strong);
    assertThat(strong.enemies()).containsExactly(GERMANY);
    assertThatIllegalArgumentException().isThrownBy(() -> strong.withStrength(1.5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> FRESH.withAgreement(Agreement.of(FRANCE, PEACE)));
  }

  @Test
  void allOfItIsSavedAndRestored() {
    Message message = new Message(4, ITALY, FRANCE, Body.text("line one\nline \"two\""));
    Beliefs beliefs =
        ALLIED
            .withMessage(BORDER.phase(), message)
            .after(play("F NTH - HOL", "A BUR S A BEL"))
            .withReport(ITALY, Terms.friends(ENGLAND, ITALY), true);

    Beliefs restored = Beliefs.restore(beliefs.save());

    assertThat(restored.archive()).isEqualTo(beliefs.archive());
    assertThat(restored.archive().messages(BORDER.phase())).containsExactly(message);
    assertThat(restored.archive().orders(BORDER.phase()))
        .contains(BORDER.parseOrder("F NTH - HOL"));
    assertThat(restored.agreements()).isEqualTo(beliefs.agreements());
    assertThat(restored.after(play())).isEqualTo(beliefs.after(play()));
  }
}
