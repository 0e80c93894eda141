#!/usr/bin/env bash
# Checks the files that package.sh made in the folder named, by default target/dist. Each binary
# plays a game and is backed up: natively in a root that holds only what the Docker image holds, or
# under emulation if it is for the other processor. It needs root, curl, jq and qemu-user.
set -euo pipefail
dist=$(realpath "${1:-target/dist}")
dockerfile=$(realpath "$(dirname "$0")/Dockerfile")
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
trap 'echo "check.sh failed at line $LINENO" >&2' ERR
set -E

# Lays out the image with the Dockerfile's own commands, and sets `reversi` to a command that runs it.
make_image() {
  mkdir -p target/dist
  ln -s "$1" target/dist/
  sed -n '/package.sh/d; s/^RUN //p' "$dockerfile" | sh -e
  # Docker gives every container these devices.
  mkdir image/dev
  mknod -m 444 image/dev/random c 1 8
  mknod -m 444 image/dev/urandom c 1 9
  read -ra settings < <(sed -n 's/^ENV //p' "$dockerfile")
  reversi=("$(command -v env)" -i "${settings[@]}" TZ=Asia/Tokyo)
  if [ "$2" = "$(dpkg --print-architecture)" ]; then
    reversi+=("$(command -v chroot)" "--userspec=$(sed -n 's/^USER //p' "$dockerfile")" image reversi)
  else
    [ "$2" = arm64 ] && cpu=aarch64 || cpu=x86_64
    reversi+=("REVERSI_DB=$PWD/image/data/reversi.db" "$(command -v "qemu-$cpu")" image/bin/reversi)
  fi
}

post() {
  curl --silent --show-error --fail-with-body --noproxy '*' \
    --oauth2-bearer "${token:-none}" --data "$2" "http://$address/api/v1/$1"
}

play_and_back_up() {
  exec {announcement}< <(exec "${reversi[@]}" --listen 127.0.0.1:0 --log warn)
  server=$!
  read -r -u "$announcement" ready
  address=$(cut -d/ -f3 <<<"$ready")
  "${reversi[@]}" health --listen "$address" >/dev/null

  token=$(post players '{}' | jq -r .token)
  game=$(post games '{"level":"hard"}')
  while move=$(jq -ce '{move: .position.legal_moves[0]} | select(.move)' <<<"$game"); do
    game=$(post "games/$(jq -r .id <<<"$game")/moves" "$move")
  done
  jq -e '.result == "white"' <<<"$game" >/dev/null

  "${reversi[@]}" backup - >backup.db
  kill "$server"
  wait "$server"
  server=
  test ! -e image/data/reversi.db-wal
  "${reversi[@]}" restore - <backup.db >/dev/null
  "${reversi[@]}" players | grep -q " 1  $(TZ=JST-9 LC_ALL=C date '+%-d %b %Y')"
}

(cd "$dist" && sha256sum --check --quiet SHA256SUMS)
for deb in "$dist"/*.deb; do
  architecture=$(dpkg-deb --field "$deb" Architecture)
  name=reversi-$(dpkg-deb --field "$deb" Version)-linux-$architecture
  mkdir "$scratch/$name"
  cd "$scratch/$name"
  make_image "$dist/$name.tar.gz" "$architecture"
  dpkg-deb --extract "$deb" deb
  cmp deb/usr/bin/reversi image/bin/reversi
  grep -qx ExecStart=/usr/bin/reversi deb/lib/systemd/system/reversi.service
  [[ $(readelf --dynamic image/bin/reversi) != *NEEDED* ]]
  play_and_back_up
  echo "$name: ok"
done
