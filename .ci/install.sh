# Sourced by the checks.

# Installs the Debian packages that are not there yet.
need_packages() {
  local missing=() package sudo=()
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get -qq -o DPkg::Lock::Timeout=600 update
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes a local Maven repository to install into. All but fsmgen is shared with the usual one, so little is downloaded.
scratch_repository() {
  local entry name
  mkdir -p "$1/org"
  for entry in "$HOME"/.m2/repository/* "$HOME"/.m2/repository/org/*; do
    name=${entry#"$HOME"/.m2/repository/}
    [ "$name" = org ] || [ "$name" = org/fsmgen ] || [ ! -e "$entry" ] || ln -s "$entry" "$1/$name"
  done
}

# Unpacks a package of Debian unstable, with all that it needs, into a folder of its own, and leaves the system as it is.
# The folder's `run` then starts a program there: FOLDER/run nvim --version.
unpack_unstable() {
  local folder=$1 package=$2 mirror deb loader
  [ ! -x "$folder/run" ] || return 0
  # shellcheck disable=SC2016 # Apt fills it in.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -v security | sed -n 1p)
  mkdir -p "$folder"/apt/{lists,archives}/partial "$folder/apt/parts"
  touch "$folder/apt/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror sid main" >"$folder/apt/sources.list"
  local apt=(apt-get -qq -o "Dir::State=$folder/apt" -o "Dir::State::status=$folder/apt/status" -o "Dir::Cache=$folder/apt"
    -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o "Dir::Etc::SourceParts=$folder/apt/parts" -o Debug::NoLocking=1
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update
  "${apt[@]}" install -y --download-only --no-install-recommends "$package" >/dev/null
  for deb in "$folder"/apt/archives/*.deb; do
    dpkg-deb -x "$deb" "$folder"
  done
  rm -rf "$folder/apt"
  loader=$(find "$folder"/usr/lib/*-linux-gnu -maxdepth 1 -name 'ld-linux*' -print -quit)
  printf '#!/usr/bin/env bash\nexec %q --library-path %q %q/"$1" "${@:2}"\n' \
    "$loader" "${loader%/*}:${loader%/*}/pulseaudio" "$folder/usr/bin" >"$folder/run"
  chmod +x "$folder/run"
}
