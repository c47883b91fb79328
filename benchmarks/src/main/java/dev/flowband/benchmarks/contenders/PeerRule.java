package dev.flowband.benchmarks.contenders;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A Rule for the peers, as text over a {@link Player} named {@code p}, and as Java. */
record PeerRule(String when, String then, Predicate<Player> condition, Consumer<Player> action) {
    static final List<PeerRule> ALL = List.of(
            new PeerRule(
                    "p.struggling && p.level < 3",
                    "p.game.setNextSpeed(p.game.nextSpeed * 0.9)",
                    p -> p.struggling && p.level < 3,
                    p -> p.game.nextSpeed *= 0.9),
            new PeerRule(
                    "p.struggling && p.game.speed <= 3.5",
                    "p.game.setNextVision(p.game.nextVision - 1)",
                    p -> p.struggling && p.game.speed <= 3.5,
                    p -> p.game.nextVision -= 1),
            new PeerRule(
                    "p.struggling && !p.isStalled",
                    "p.game.setNextHunt(p.game.nextHunt + 0.5)",
                    p -> p.struggling && !p.isStalled,
                    p -> p.game.nextHunt += 0.5),
            new PeerRule(
                    "p.cruising",
                    "p.game.setNextSpeed(p.game.nextSpeed * 1.05)",
                    p -> p.cruising,
                    p -> p.game.nextSpeed *= 1.05),
            new PeerRule(
                    "p.cruising && p.game.speed >= 4.3",
                    "p.game.setNextVision(p.game.nextVision + 1)",
                    p -> p.cruising && p.game.speed >= 4.3,
                    p -> p.game.nextVision += 1),
            new PeerRule(
                    "p.stalled && p.deaths >= 2",
                    "p.game.hint = true",
                    p -> p.stalled && p.deaths >= 2,
                    p -> p.game.hint = true),
            new PeerRule(
                    "p.onARoll",
                    "p.game.setNextHunt(p.game.nextHunt - 0.25)",
                    p -> p.onARoll,
                    p -> p.game.nextHunt -= 0.25),
            new PeerRule(
                    "p.died && p.scorePerLife < 400",
                    "p.game.setNextSpeed(p.game.nextSpeed - 0.2)",
                    p -> p.died && p.scorePerLife < 400,
                    p -> p.game.nextSpeed -= 0.2),
            new PeerRule("p.newLevel", "p.game.setNextHunt(8.0)", p -> p.newLevel, p -> p.game.nextHunt = 8),
            new PeerRule(
                    "p.newLevel && p.level >= 4",
                    "p.game.setNextSpeed(p.game.nextSpeed + 0.25)",
                    p -> p.newLevel && p.level >= 4,
                    p -> p.game.nextSpeed += 0.25));
}
