#!/bin/sh
# Packs an installed tree as a Debian package. Usage: deb.sh ROOT VERSION OUTPUT_FOLDER
set -eu
umask 022
root=$1 version=$2 output=$3

strip --strip-unneeded "$root"/usr/bin/ouro "$root"/usr/lib/*/libouro.so.*
strip --strip-debug "$root"/usr/lib/*/libouro.a
gzip -9nr "$root/usr/share/man"
install -D -m 644 LICENSE "$root/usr/share/doc/ouro/copyright"
install -d "$root/DEBIAN"

# dpkg-shlibdeps insists on a debian/control in the folder where it runs.
depends=$(
    cd "$root/.."
    mkdir -p debian && touch debian/control
    dpkg-shlibdeps -O "$(basename "$root")/usr/bin/ouro"
)
size=$(du -sk "$root" | cut -f 1)

cat >"$root/DEBIAN/control" <<CONTROL
Package: ouro
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The Ouro maintainers
Installed-Size: $size
Depends: ${depends#*=}
Section: games
Priority: optional
Description: snake AI server and C library
 A bot sends a board as a line of JSON, and gets back a move within a time
 budget, with a word on how safe that move is.
CONTROL
echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
install packaging/postinst.sh "$root/DEBIAN/postinst"
install packaging/prerm.sh "$root/DEBIAN/prerm"

dpkg-deb --root-owner-group --build "$root" "$output"
