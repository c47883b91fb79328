package dev.flowband.benchmarks.contenders;

/** The facts of {@link SessionPerPlayer}: like Flowband's, but they stay in their session and change. */
public final class SessionFacts {
    private SessionFacts() {}

    /** A name and a number. */
    public abstract static class Named {
        String name = "";
        double value = Double.NaN;

        public String getName() {
            return name;
        }

        public double getValue() {
            return value;
        }
    }

    /** Inserted when raised, and deleted after firing. */
    public static final class Trigger extends Named {}

    /** Updated when its value changes. */
    public static final class Sensor extends Named {}

    /** Updated on the Reading after a Decision changed it. */
    public static final class Attribute extends Named {}

    /** Its value is 1 while it is crossed. */
    public static final class Threshold extends Named {
        public boolean isCrossed() {
            return value == 1;
        }
    }

    /** The {@code game} global, pointed at the player whose session is firing. */
    public static final class Game {
        Difficulty target = new Difficulty();

        public void set(String attribute, double value) {
            switch (attribute) {
                case "ghost_speed" -> target.nextSpeed = value;
                case "ghost_vision" -> target.nextVision = value;
                default -> target.nextHunt = value;
            }
        }

        public void increase(String attribute, double amount) {
            set(attribute, present(attribute) + amount);
        }

        public void decrease(String attribute, double amount) {
            increase(attribute, -amount);
        }

        public void increasePercent(String attribute, double percent) {
            set(attribute, present(attribute) * (1 + percent / 100));
        }

        public void decreasePercent(String attribute, double percent) {
            increasePercent(attribute, -percent);
        }

        public void act(String action) {
            target.hint = action.equals("show_hint");
        }

        private double present(String attribute) {
            return switch (attribute) {
                case "ghost_speed" -> target.nextSpeed;
                case "ghost_vision" -> target.nextVision;
                default -> target.nextHunt;
            };
        }
    }
}
