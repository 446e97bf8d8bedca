# shellcheck shell=bash
# What the checks of the web build need. Source it after setup.sh and desktop.sh.

# Installs the packages of web/package.json.
ensure_node_packages() {
    ensure_node
    (cd "$ROOT/web" && npm ls >/dev/null 2>&1) && return
    say "Installing the test and lint tools with npm, into web/node_modules."
    (cd "$ROOT/web" && npm ci --no-audit --no-fund)
}

# Installs each browser whose path is not given, and a screen and a sound card made of software.
ensure_browsers() {
    local packages=(libgl1 libegl1 libgles2 libgl1-mesa-dri pulseaudio pulseaudio-utils)
    [[ -n ${CHROMIUM:-} ]] || have chromium || packages+=(chromium)
    [[ -n ${FIREFOX:-} ]] || packages+=(firefox-esr)
    # The library comes with a small browser, which plays sound through GStreamer.
    [[ -n ${WEBKIT:-} ]] || packages+=(libwebkit2gtk-4.1-0 gstreamer1.0-plugins-good)
    ensure_virtual_display
    apt_install "${packages[@]}"
}
