package dev.flowband.benchmarks.contenders;

/** The ten Rules as a studio's own if and else. */
final class Handwritten {
    private Handwritten() {}

    static void fire(Player p) {
        Difficulty game = p.game;
        if (p.struggling) {
            game.nextSpeed *= p.level < 3 ? 0.9 : 1;
            game.nextVision -= game.speed <= 3.5 ? 1 : 0;
            game.nextHunt += p.isStalled ? 0 : 0.5;
        }
        if (p.cruising) {
            game.nextSpeed *= 1.05;
            game.nextVision += game.speed >= 4.3 ? 1 : 0;
        }
        game.hint = p.stalled && p.deaths >= 2;
        if (p.onARoll) {
            game.nextHunt -= 0.25;
        }
        if (p.died && p.scorePerLife < 400) {
            game.nextSpeed -= 0.2;
        }
        if (p.newLevel) {
            game.nextHunt = 8;
            game.nextSpeed += p.level >= 4 ? 0.25 : 0;
        }
    }
}
