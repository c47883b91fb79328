#!/usr/bin/env bash
# Plays the arcade games in real windows, on a virtual display.
source .ci/lib.sh

apt_install xvfb xdotool fonts-dejavu-core libxi6 libxrender1 libxtst6
e2e_tagged window
