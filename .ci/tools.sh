# Installs what the checks need. Sourced, with $scratch set.

# Installs a Debian package unless the command that it provides is there.
need() {
  command -v "$1" >/dev/null && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$2"
}

# Installs the packages from $2 on into the folder $1 of the scratch directory.
from_conda_forge() {
  micromamba create -y -q -p "$scratch/$1" --override-channels -c conda-forge "${@:2}"
}

# Sets GRAALVM_HOME and native_jdk, or returns 1 where there is nothing to build a native executable with.
find_native_toolchain() {
  local recipe=../shared/native-toolchain
  if [ -n "${GRAALVM_HOME:-}" ]; then
    native_jdk=$GRAALVM_HOME
    return
  fi
  [ -d "$recipe" ] || return 1
  need gcc build-essential
  need mvn maven
  need python3 python3
  [ -f /usr/include/zlib.h ] || need zlib-headers zlib1g-dev
  native_jdk=$(compgen -G '/usr/lib/jvm/*-25-*' | head -n 1 || true)
  if [ -z "$native_jdk" ]; then
    from_conda_forge jdk openjdk=25
    native_jdk=$scratch/jdk/lib/jvm
  fi
  export GRAALVM_HOME=$scratch/graalvm
  JAVA_HOME=$native_jdk bash "$recipe/setup.sh" "$GRAALVM_HOME" || exit
}
