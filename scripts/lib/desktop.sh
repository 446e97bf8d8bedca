# shellcheck shell=bash
# The Debian packages behind the desktop program. Source it after setup.sh.

ensure_desktop_libraries() {
    apt_install pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers
}

# For running the window where there is no screen.
ensure_virtual_display() {
    apt_install xvfb xauth xdotool
}
