#!/usr/bin/env bash
# The Kubernetes manifests, the Dockerfile and the AsyncAPI document, against their specifications. Each check is also
# shown a broken copy, and must refuse it.
source .ci/lib.sh

export PATH=$PATH:$PWD/target/kustomize/bin
command -v kustomize >/dev/null ||
  micromamba create --yes --quiet --prefix "$PWD/target/kustomize" --channel conda-forge kustomize=5

npm_install .ci/specs
(cd .ci/specs && npm test)
e2e_tagged manifests
