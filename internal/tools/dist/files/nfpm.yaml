name: linefall
version: "{{.Version.Debian}}"
version_schema: none
arch: amd64
mtime: {{.Time.Format "2006-01-02T15:04:05Z07:00"}}
maintainer: The Linefall authors <authors@linefall.invalid>
section: games
priority: optional
depends: [libc6, libx11-6, libgl1]
recommends: [libasound2, libxcursor1, libxi6, libxinerama1, libxrandr2, xclip | xsel | wl-clipboard, zenity | kdialog]
description: |-
  falling-block game
  Turn and drop pieces to clear lines, alone, against the computer or with friends.
  It needs no account, and uses the network only to host or join a game.
contents:
