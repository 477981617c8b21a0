package dev.guerdon.live.bounty;

import static java.util.Objects.requireNonNull;

import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.ledger.Cause;
import dev.guerdon.live.ledger.Holdings;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.Hero;
import dev.guerdon.rules.bounty.Payment;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** A kingdom's accounts in the ledger. */
record KingdomAccounts(Command command, String kingdom) {
    private static final Asset RENOWN = new Asset("renown", "");
    private static final Map<Payment.Currency, Asset> ASSETS =
            Map.of(Payment.Currency.GOLD, Asset.GOLD, Payment.Currency.XP, Asset.XP, Payment.Currency.RENOWN, RENOWN);

    record Wealth(long gold, long xp, long renown) {}

    Account treasury() {
        return Account.Kind.TREASURY.of(kingdom);
    }

    Account hero(String id) {
        return Account.Kind.HERO.of(within(id));
    }

    Account escrow(String bounty) {
        return Account.Kind.ESCROW.of(within(bounty));
    }

    /**
     * The account owner for a hero or bounty: "kingdom/id". Ids may contain a slash, so the kingdom's id is escaped.
     */
    private String within(String id) {
        return kingdom.replace("%", "%25").replace("/", "%2F") + "/" + id;
    }

    SortedMap<String, Wealth> wealth(List<Hero> heroes) {
        Holdings holdings = command.holdings();
        holdings.read(
                Account.Kind.HERO,
                heroes.stream().map(hero -> within(hero.id())).toList());
        SortedMap<String, Wealth> wealth = new TreeMap<>();
        for (Hero hero : heroes) {
            Account purse = hero(hero.id());
            wealth.put(
                    hero.id(),
                    new Wealth(
                            holdings.balance(purse, Asset.GOLD),
                            holdings.balance(purse, Asset.XP),
                            holdings.balance(purse, RENOWN)));
        }
        return wealth;
    }

    void post(Payment payment) {
        Bounty bounty = payment.bounty();
        Cause cause = bounty == null
                ? cause(payment.cause())
                : cause(payment.cause()).about(within(bounty.id()), bounty.ruleset());
        Asset asset = requireNonNull(ASSETS.get(payment.currency()));
        command.move(cause, account(payment.from()), account(payment.to()), asset, payment.amount());
    }

    void move(String cause, Account from, Account to, Wealth wealth) {

        command.move(cause(cause), from, to, Asset.GOLD, wealth.gold());
        command.move(cause(cause), from, to, Asset.XP, wealth.xp());
        command.move(cause(cause), from, to, RENOWN, wealth.renown());
    }

    private Cause cause(String name) {
        return new Cause(name, kingdom, command.ruleset().ref(), null);
    }

    private Account account(Payment.Purse purse) {
        return switch (purse.kind()) {
            case TREASURY -> treasury();
            case ESCROW -> escrow(purse.owner());
            case HERO -> hero(purse.owner());
            case SOURCE -> Account.Kind.SOURCE.of(purse.owner());
            case SINK -> Account.Kind.SINK.of(purse.owner());
        };
    }
}
