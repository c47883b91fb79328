package example;

/** Holds a private field that a subclass's paths must reach. */
public class Level {
    private int score = 120;

    public int earn(int points) {
        score += points;
        return score;
    }
}
