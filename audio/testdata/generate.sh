#!/bin/sh
# Encodes the two sweeps of sweep() in fixtures_test.go. Run it in this folder; it needs ffmpeg.
set -eu

encode() {
	name=$1 rate=$2 channels=$3
	shift 3
	signal='0.4*sin(2*PI*(200*t+150*t*t))'
	[ "$channels" = 1 ] || signal="$signal|0.25*sin(2*PI*(1100*t-100*t*t))"
	ffmpeg -nostdin -v error -y -f lavfi -i "aevalsrc=$signal:s=$rate:d=2" -fflags +bitexact "$@" "$name"
}

encode vbr.mp3 16000 2 -q:a 5
encode cbr-22k.mp3 22050 2 -b:a 32k
encode mono-8k.mp3 8000 1 -b:a 16k
encode mpeg1.mp3 44100 2 -b:a 48k
encode tagless.mp3 16000 2 -b:a 32k -write_xing 0 -id3v2_version 0
encode celt.opus 48000 2 -b:a 48k -page_duration 300000
encode silk.opus 16000 1 -b:a 14k -application voip -frame_duration 60
encode lpc.flac 8000 2 -sample_fmt s16 -frame_size 576
encode 24-bit.flac 8000 1 -sample_fmt s32
encode pipe:1 8000 1 -sample_fmt s16 -f flac >unsized.flac
