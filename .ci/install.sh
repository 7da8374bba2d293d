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
