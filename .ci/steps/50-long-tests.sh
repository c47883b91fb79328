#!/usr/bin/env bash
# The end-to-end tests that are too slow for `mvn verify`: replicas, faults, limits, win rates and the guides.
source .ci/lib.sh

e2e_tagged long
