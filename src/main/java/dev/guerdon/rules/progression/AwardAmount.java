package dev.guerdon.rules.progression;

/** What one award paid one character. */
public record AwardAmount(String award, String track, long amount) {
    public static AwardAmount of(Award.Result result) {
        return new AwardAmount(result.award().key(), result.award().track().key(), result.amount());
    }
}
