package dev.guerdon.rules.bounty;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.ruleset.TestRules;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;

class BountyPropertiesTest {
    private static final BountyRules RULES = TestRules.with("{}").bounties();

    /** Random play in a corner small enough for every kind of ending to come up. */
    private static void play(Script story, Random random, BiConsumer<Kingdom, Observation> beforeTick) {
        List<String> kinds = List.of("monster", "stronghold", "building", "caravan");
        for (int turn = 0; turn < 60; turn++) {
            int kind = random.nextInt(4);
            List<Bounty> open = story.kingdom.state().bounties();
            String some = open.isEmpty()
                    ? null
                    : open.get(random.nextInt(open.size())).id();
            Effect<?> command = switch (some == null ? 0 : random.nextInt(8)) {
                case 0, 1, 2 ->
                    story.posting(
                            "type: '%s', target: 't%d', reward: %d, granted: %s%s",
                            List.of("kill", "kill", "defend", "rescue").get(kind),
                            kind,
                            1 + random.nextInt(400),
                            random.nextInt(4) == 0,
                            random.nextBoolean() ? ", deadlineMinutes: 1" : "");
                case 3 ->
                    story.posting(
                            "type: '%s', position: {x: %d, y: 10}",
                            random.nextInt(6) == 0 ? "warning" : "explore", 8 + random.nextInt(6));
                case 4 -> Posting.raise(story.kingdom, RULES, some, 100);
                case 5 -> Posting.cancel(story.kingdom, RULES, some);
                case 6 -> HolderAssignment.assign(story.kingdom, RULES, some, "h" + random.nextInt(6));
                default -> KingdomLifecycle.pay(story.kingdom, RULES, random.nextInt(900) - 200);
            };
            if (command instanceof Effect.Applied) {
                story.apply(command);
            }
            List<String> heroes = IntStream.range(0, 6)
                    .filter(i -> random.nextBoolean())
                    .mapToObj(i -> Script.hero(
                            "h" + i,
                            8 + random.nextInt(8),
                            9 + random.nextInt(3),
                            "dead: %s, gone: %s, healthPercent: %d, helped: 'h%d', earned: %d"
                                    .formatted(
                                            random.nextInt(6) == 0,
                                            i > 0 && random.nextInt(20) == 0,
                                            20 + random.nextInt(81),
                                            random.nextBoolean() ? 0 : i,
                                            random.nextInt(9))))
                    .toList();
            String fields = "heroes: %s, things: [%s]"
                    .formatted(
                            heroes,
                            Script.thing(
                                    "t" + kind,
                                    kinds.get(kind),
                                    8 + random.nextInt(8),
                                    10,
                                    "threat: %d, setOut: true, dead: %s"
                                            .formatted(random.nextInt(25), random.nextInt(4) == 0)));
            long tick = story.kingdom.state().tick() + 1 + (random.nextInt(5) == 0 ? random.nextInt(150) : 0);
            beforeTick.accept(story.kingdom, Script.observation(tick, fields));
            story.tickAt(tick, fields);
        }
    }

    private static Script start() {
        return new Script("heroes: [%s]", Script.hero("h0", 10, 10, ""));
    }

    private static long sum(List<Payment> payments, Predicate<Payment> counted) {
        return payments.stream()
                .filter(payment -> payment.currency() == Payment.Currency.GOLD)
                .filter(counted)
                .mapToLong(Payment::amount)
                .sum();
    }

    @Property(seed = "8", tries = 150)
    void goldIsConservedABountySettlesOnceAndNoDeadHeroIsPaid(@ForAll long seed) {
        Script story = start();
        play(story, new Random(seed), (kingdom, seen) -> {
            long held = kingdom.treasury()
                    + kingdom.escrow()
                    + kingdom.purses().values().stream()
                            .mapToLong(Long::longValue)
                            .sum();
            assertThat(held + sum(story.payments, payment -> payment.to().kind() == Payment.Purse.Kind.SINK))
                    .isEqualTo(sum(story.payments, payment -> payment.from().kind() == Payment.Purse.Kind.SOURCE));
            assertThat(kingdom.treasury()).isNotNegative();
            assertThat(SaveCheck.faults(kingdom)).isEmpty();

            Effect.Applied<Tick.Result> after = (Effect.Applied<Tick.Result>) Tick.advance(kingdom, seen, RULES);
            for (Settlement.Closed closed : after.settled()) {
                Kingdom then = closed.settlement().tick() == seen.tick() ? after.kingdom() : kingdom;
                assertThat(then.state().heroes().stream()
                                .filter(hero -> !hero.dead())
                                .map(Hero::id))
                        .containsAll(closed.settlement().shares().stream()
                                .map(Settlement.Share::hero)
                                .toList());
            }
        });
        story.apply(KingdomLifecycle.close(story.kingdom, RULES));
        assertThat(story.settlements)
                .extracting(Settlement::bounty)
                .doesNotHaveDuplicates()
                .hasSize((int) story.kingdom.state().bountiesPosted());
        for (Settlement settlement : story.settlements) {
            Payment.Purse escrow = Payment.Purse.Kind.ESCROW.of(settlement.bounty());
            assertThat(sum(story.payments, payment -> payment.from().equals(escrow)))
                    .isEqualTo(sum(story.payments, payment -> payment.to().equals(escrow)));
        }
    }

    @Property(seed = "9", tries = 40)
    void skippingTicksIsTheSameAsSendingThemEmpty(@ForAll long seed) {
        play(start(), new Random(seed), (kingdom, seen) -> {
            Script stepped = start();
            stepped.kingdom = kingdom;
            stepped.payments.clear();
            while (stepped.kingdom.state().tick() + 1 < seen.tick()) {
                stepped.tick("");
            }
            stepped.apply(Tick.advance(stepped.kingdom, seen, RULES));
            Effect.Applied<Tick.Result> skipped = (Effect.Applied<Tick.Result>) Tick.advance(kingdom, seen, RULES);
            assertThat(skipped.kingdom().state()).isEqualTo(stepped.kingdom.state());
            assertThat(skipped.payments()).isEqualTo(stepped.payments);
            assertThat(RecordJson.read(RecordJson.write(kingdom.state()), Kingdom.State.class))
                    .isEqualTo(kingdom.state());
        });
    }

    record Case(Hero hero, Offer offer, int affordable) {
        Judgement judge(Hero who, Offer what) {
            return Judgement.of(RULES, who, what, affordable);
        }
    }

    @Provide
    Arbitrary<Case> cases() {
        return Arbitraries.randomValue(random -> {
            int muster = random.nextBoolean() ? 0 : 2 + random.nextInt(4);
            return new Case(
                    new Hero(
                            "a",
                            1 + random.nextInt(12),
                            new Point(0, 0),
                            1 + random.nextInt(100),
                            1 + random.nextInt(40),
                            random.nextInt(30),
                            random.nextInt(4),
                            random.nextInt(11) / 10.0,
                            random.nextDouble(),
                            random.nextDouble(),
                            random.nextDouble(),
                            false,
                            false,
                            false,
                            false,
                            Hero.Mind.BLANK),
                    new Offer(
                            muster > 0 || random.nextBoolean() ? Bounty.Type.KILL : Bounty.Type.EXPLORE,
                            1 + random.nextInt(600),
                            random.nextInt(5) == 0 ? 0 : 100,
                            false,
                            random.nextDouble() * 90,
                            random.nextInt(3),
                            muster == 0 ? Integer.MAX_VALUE : muster + 1,
                            muster > 0,
                            muster,
                            false,
                            1 + random.nextInt(40),
                            1 + random.nextDouble() * 120),
                    random.nextInt(4));
        });
    }

    @Property(seed = "10", tries = 5000)
    void everyHintFlipsTheDecisionAndNamesTheLeastReward(@ForAll("cases") Case given) {
        Offer offer = given.offer();
        for (Hint hint : given.judge(given.hero(), offer).hints()) {
            int bought = requireNonNullElse(hint.buyPotions(), 0);
            Hero hero = given.hero()
                    .with(given.hero().potions() + bought + requireNonNullElse(hint.findPotions(), 0), Hero.Mind.BLANK);
            Function<Long, Offer> paying = reward -> offer.with(
                    reward,
                    offer.holders() + requireNonNullElse(hint.moreHeroes(), 0),
                    hint.innWithin() == null ? offer.havenDistance() : hint.innWithin());
            assertThat(given.judge(given.hero(), offer).accepts()).isFalse();
            assertThat(given.judge(hero, paying.apply(requireNonNullElse(hint.reward(), offer.reward())))
                            .accepts())
                    .isTrue();
            assertThat(bought).isLessThanOrEqualTo(given.affordable());
            if (hint.reward() != null) {
                assertThat((hint.reward() - offer.reward()) % offer.raiseStep()).isZero();
                assertThat(given.judge(hero, paying.apply(hint.reward() - 100)).accepts())
                        .isFalse();
            }
        }
    }

    @Property(seed = "12", tries = 2000)
    void oddsRiseWithReadinessFallWithDangerAndIgnoreTheReward(
            @ForAll("cases") Case given, @ForAll @LongRange(max = 1_000_000_000) long reward) {
        Hero hero = given.hero();
        Offer offer = given.offer();
        double odds = given.judge(hero, offer).odds();
        assertThat(given.judge(hero, offer.with(reward, offer.holders(), offer.havenDistance()))
                        .odds())
                .isEqualTo(odds);
        for (String field : List.of("attack", "healthPercent", "potions", "armour")) {
            assertThat(given.judge(plusOne(hero, field, Hero.class), offer).odds())
                    .as(field)
                    .isGreaterThan(odds);
        }
        assertThat(given.judge(hero, plusOne(offer, "holders", Offer.class)).odds())
                .isGreaterThanOrEqualTo(odds);
        assertThat(given.judge(hero, offer.with(offer.reward(), offer.holders() + 2, offer.havenDistance()))
                        .odds())
                .isGreaterThan(odds);
        assertThat(given.judge(hero, plusOne(offer, "threat", Offer.class)).odds())
                .isLessThan(odds);
        assertThat(given.judge(hero, plusOne(offer, "havenDistance", Offer.class))
                        .odds())
                .isLessThan(odds);
    }

    private static <T> T plusOne(T record, String field, Class<T> type) {
        ObjectNode fields = RecordJson.convert(record, ObjectNode.class);
        return RecordJson.convert(fields.put(field, fields.get(field).asDouble() + 1), type);
    }
}
