package dev.flowband.sensing;

/** Mirrors an attribute that a Threshold names, so that Thresholds know one kind of input. */
final class AttributeSensor extends Sensor {
    private final int attribute;

    AttributeSensor(int slot, int attribute) {
        super(slot, 0);
        this.attribute = attribute;
    }

    @Override
    void follow(Observation observation) {
        observation.store(slot, observation.attributes.value(attribute), unit);
        if (observation.hasChanged(slot)) {
            observation.markUpdated(slot);
        }
    }
}
