#!/bin/bash
# Takes Raspberry Pi OS Lite to a board that starts by itself. See docs/install.md.
# A copy made on Windows may end its lines with CR: run it without them. Keep this command first.
[[ -v BASH_EXECUTION_STRING ]] || exec bash -c "$(tr -d '\r' <"$0")" "$0" "$@" # takes this line's CR
set -Eeuo pipefail
umask 022
PATH=/usr/sbin:/usr/bin:/sbin:/bin

here=$(dirname "$(readlink -f "$0")")
project=$(dirname "$here")
readonly here project
readonly programs=/opt/ladderlight
readonly settings=/etc/ladderlight/ladderlight.toml
readonly saves=/var/lib/ladderlight
readonly units=/etc/systemd/system
readonly unit=$units/ladderlight.service
readonly noatime=ladderlight-noatime.service
# Tells `ladderlight card` which program this Pi has. Only an install from the card writes it.
readonly receipt=/boot/firmware/ladderlight/install/installed.txt
readonly power_rule=/etc/polkit-1/rules.d/50-ladderlight.rules
readonly module_list=/etc/modules-load.d/ladderlight.conf
readonly commands=(ladderlight ladderlight-sim ladderlight-kit)
readonly groups=(spi i2c gpio audio)

# What writes to the SD card by itself. No system has all of these.
readonly writers=(dphys-swapfile.service apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer
    e2scrub_all.timer fake-hwclock-save.timer fstrim.timer logrotate.timer man-db.timer
    rpi-zram-writeback.timer systemd-tmpfiles-clean.timer)
readonly hourly_clock=/etc/cron.hourly/fake-hwclock
# Each file that changes a part of the system, and its source in this folder.
declare -A drop_ins=(
    [/etc/systemd/journald.conf.d/90-ladderlight.conf]=journald.conf
    [/etc/rpi/swap.conf.d/90-ladderlight.conf]=swap.conf
    [$units/systemd-timesyncd.service.d/ladderlight.conf]=timesyncd.conf
    [$units/userconfig.service.d/ladderlight.conf]=userconfig.conf
)
for writer in "${writers[@]}"; do drop_ins[$units/$writer.d/ladderlight.conf]=held-back.conf; done

wheels=
dry_run=false
task=install_all
step="Starting"

usage() {
    cat <<'END'
usage: sudo bash systemd/install.sh [--dry-run] [--uninstall] [--wheels=FOLDER]

Installs or upgrades ladderlight on this Pi, so that the game starts when it is switched on.
Your settings and saved games are always kept.

  --dry-run        print what would be done, and change nothing
  --uninstall      remove the game, and undo the changes to the system
  --wheels=FOLDER  install with no internet, from the files that `ladderlight card` downloaded
END
}

fail() {
    echo "install.sh: $1" >&2
    exit "${2:-1}"
}

begin() {
    step=$1
    echo "== $step"
}

# Every change to the system goes through here, or through boot_settings.
run() {
    if $dry_run; then
        local words
        printf -v words ' %q' "$@"
        echo "  $words"
    else
        "$@"
    fi
}

# Puts a file of this folder in its place, whole or not at all.
put() {
    run install -D --mode=644 "$here/$1" "$2.new"
    run sync "$2.new"
    run mv --no-target-directory "$2.new" "$2"
}

# From the checkout, on the standard library alone, so that it works before anything is installed.
boot_settings() {
    PYTHONPATH=$project/firmware python3 -B -m ladderlight.boot "$@"
}

refuse_unfit_system() {
    [[ $EUID == 0 ]] || fail "this needs root. Run it again with sudo in front."
    if [[ $(findmnt --noheadings --output SOURCE /) == overlayroot || ! -w /etc ]]; then
        fail "this system is set to read-only, so an install would not last. See \"Read-only root\" in docs/system.md."
    fi
}

refuse_old_python() {
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
        fail "this needs Python 3.11 or later. Use Raspberry Pi OS Bookworm or Trixie."
}

# Asks apt for those of the named packages that are not installed.
fetch_missing() {
    local name missing=()
    for name in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$name" 2>/dev/null) == installed ]] ||
            missing+=("$name")
    done
    ((${#missing[@]})) || return 0
    # With more threads, dpkg can run out of a Zero's memory.
    local quietly=(env DEBIAN_FRONTEND=noninteractive DPKG_DEB_THREADS_MAX=1)
    # A new system may be busy with packages of its own.
    local install=("${quietly[@]}" apt-get install --yes --no-install-recommends
        --option DPkg::Lock::Timeout=600)
    # Finish what a power cut interrupted. What dpkg cannot finish, --fix-broken fetches again.
    run "${quietly[@]}" dpkg --configure --pending --force-confold || true
    run apt-get update &&
        run "${install[@]}" --fix-broken --no-remove &&
        run "${install[@]}" "${missing[@]}"
}

fetch_listed() {
    local packages
    mapfile -t packages < <(tr -d '\r' <"$here/packages.txt" | grep '^[^#]')
    fetch_missing "${packages[@]}"
}

install_packages() {
    begin "Checking the system's packages"
    if [[ $wheels ]]; then
        fetch_missing python3-venv python3-lgpio python3-spidev
        fetch_missing alsa-utils dbus polkitd ||
            echo "== Going on without the packages for a speaker or for the menu's power off"
    else
        fetch_listed
    fi
}

pip_install() {
    run "$venv/bin/python" -m pip install --no-compile --no-cache-dir --disable-pip-version-check "$@"
}

check_programs() {
    run "$venv/bin/python" -c 'import gpiozero, luma.oled.device, PIL.ImageFont, spidev' &&
        run "$venv/bin/ladderlight" --help >/dev/null
}

# By name, so that pip picks the file for this Python. The system's own copies may be too old.
install_wheels() {
    local names
    mapfile -t names < <(find "$wheels" -name '[!.]*.whl' -printf '%f\n' | cut -d- -f1 | sort -u)
    pip_install --no-index --find-links "$wheels" --no-deps --ignore-installed "${names[@]}" &&
        check_programs
}

build_rpi_ws281x() {
    local headers
    headers=$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')
    [[ -e $headers/Python.h ]] && command -v gcc >/dev/null &&
        pip_install --no-index --no-deps --no-build-isolation "$wheels"/rpi?ws281x-*.tar.gz
}

# The new programs go beside the old, which stay in use until the new are whole and on the card.
install_programs() {
    begin "Installing the programs"
    local new=a old=b command
    if [[ $(readlink "$programs/current") == a ]]; then new=b old=a; fi
    venv=$programs/$new
    run python3 -m venv --clear --system-site-packages "$venv"
    if [[ $wheels ]] && install_wheels; then
        build_rpi_ws281x || echo "   rpi-ws281x cannot be built here, so the lights use spidev."
    else
        local program=("$project")
        if [[ $wheels ]]; then program=("$wheels"/ladderlight-*.whl); fi
        fetch_listed
        pip_install --prefer-binary ${wheels:+--find-links "$wheels"} "${program[0]}[pi]"
        check_programs
    fi
    # Compiling is most of the wait, so leave out what the game never loads.
    run "$venv/bin/python" -m compileall -q -x '/(tests|f2py|setuptools|pip)/' "$venv/lib"
    run rm --force "$receipt"
    run sync
    run ln --symbolic --force --no-dereference "$new" "$programs/next"
    run mv --no-target-directory "$programs/next" "$programs/current"
    for command in "${commands[@]}"; do
        run ln --symbolic --force "$programs/current/bin/$command" "/usr/local/bin/$command"
    done
    old_programs=$programs/$old
}

add_user() {
    begin "Adding the service's user"
    local group
    if ! id ladderlight &>/dev/null; then
        run useradd --system --user-group --home-dir /nonexistent --shell /usr/sbin/nologin ladderlight
    fi
    for group in "${groups[@]}"; do
        run groupadd --system --force "$group"
        run usermod --append --groups "$group" ladderlight
    done
}

add_settings_and_saves() {
    begin "Making room for settings and saves"
    if [[ -e $settings || -L $settings ]]; then
        echo "   $settings is kept as it is"
    else
        put ladderlight.toml "$settings"
    fi
    run install --directory --mode=755 "$saves"
    run chown --recursive ladderlight: "$saves/"
}

spare_the_card() {
    begin "Making it safe to pull the plug"
    local place
    for place in "${!drop_ins[@]}"; do put "${drop_ins[$place]}" "$place"; done
    if [[ -e $hourly_clock ]]; then run chmod a-x "$hourly_clock"; fi
    put "$noatime" "$units/$noatime"
    run systemctl enable "$noatime"
}

set_up_boot() {
    begin "Switching on the links to the LEDs (SPI) and the screen (I2C)"
    if $dry_run; then boot_settings preview; else boot_settings apply; fi
    put modules.conf "$module_list"
}

start_service() {
    begin "Starting the service"
    put ladderlight.rules "$power_rule"
    put ladderlight.service "$unit"
    run systemctl daemon-reload
    run systemctl enable ladderlight.service
    run sync
    run systemctl restart ladderlight.service
    run rm --recursive --force "$old_programs"
}

install_all() {
    refuse_old_python
    $dry_run || boot_settings check || exit
    install_packages
    add_user
    add_settings_and_saves
    spare_the_card
    install_programs
    set_up_boot
    start_service
    $dry_run || echo "Installed. Now restart the Pi with: sudo reboot. Then check it with: ladderlight doctor"
}

uninstall_all() {
    begin "Removing the service"
    if [[ -e $unit ]]; then run systemctl disable --now ladderlight.service; fi
    run rm --force "$unit" "$power_rule" "$module_list" "${commands[@]/#//usr/local/bin/}"
    if [[ -e $units/$noatime ]]; then run systemctl disable "$noatime"; fi
    run rm --force "$units/$noatime" "${!drop_ins[@]}" "$receipt"
    if [[ -e $hourly_clock ]]; then run chmod a+x "$hourly_clock"; fi
    run systemctl daemon-reload
    run rm --recursive --force "$programs"
    if [[ -d $saves ]]; then run chown --recursive root: "$saves/"; fi
    if id ladderlight &>/dev/null; then run userdel ladderlight; fi
    begin "Removing the boot settings"
    run boot_settings remove
    run sync
    $dry_run || echo "Removed. Your settings are still in $settings, and your saves in $saves."
}

for flag in "$@"; do
    case $flag in
        --dry-run) dry_run=true ;;
        --uninstall) task=uninstall_all ;;
        --wheels=?*) wheels=$(readlink -m "${flag#*=}") ;;
        -h | --help) usage && exit ;;
        *) fail "$(printf %q "$flag") is unknown. Use --dry-run, --uninstall, --wheels=FOLDER or --help." 2 ;;
    esac
done

cd / # Python looks for modules in the working folder
if $dry_run; then echo "A dry run: nothing is changed."; else refuse_unfit_system; fi
trap 'fail "\"$step\" failed, for the reason above. Fix that and run this again: nothing is lost."' ERR
$task
