package decode

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const (
	// ffmpegDemuxers are containers that hold their own audio. Playlists and concat scripts are left out, since they
	// would let a file that came with an export pull in other files.
	ffmpegDemuxers = "wav,w64,mp3,ogg,flac,mov,matroska,aac,amr,aiff,au,caf,asf,wv,nistsphere,ac3,eac3,ape,tta,voc,flv,avi,mpegts"
	// ffmpegReadAhead is how many seconds are quicker to decode and drop than to start another process for.
	ffmpegReadAhead = 20
)

var (
	// ffmpegSaysCut matches the complaints after which ffmpeg still exits with success.
	ffmpegSaysCut = regexp.MustCompile(`(?i)partial file|prematurely|truncat`)
	ffmpegLogTag  = regexp.MustCompile(`^\[[^\]]*\] `)
)

func openFFmpeg(ctx context.Context, path string, format foreignError) (*File, error) {
	program, err := exec.LookPath("ffmpeg")
	if err != nil {
		return nil, fmt.Errorf("%w; install ffmpeg to read other formats", format)
	}
	if path, err = filepath.Abs(path); err != nil {
		return nil, err
	}
	probe := &ffmpegDecoder{ctx: ctx, program: program, path: path}
	defer probe.close()
	if err := probe.start(0); err != nil {
		return nil, fmt.Errorf("%w, and %w", format, err)
	}
	info := probe.pcm.header.Info
	if info.Format, _, _ = strings.Cut(string(format), " "); info.Format == "" {
		info.Format = "other"
	}
	return &File{Info: info, newDecoder: func() decoder {
		return &ffmpegDecoder{ctx: ctx, program: program, path: path}
	}}, nil
}

// ffmpegDecoder reads WAV from an ffmpeg process, and starts another to seek.
type ffmpegDecoder struct {
	ctx           context.Context
	program, path string
	rate          int64
	process       *exec.Cmd // Nil when none is running.
	log           *firstBytes
	pcm           *pcmDecoder
}

func (d *ffmpegDecoder) start(second int64) error {
	d.close()
	args := []string{"-nostdin", "-v", "error", "-xerror", "-protocol_whitelist", "file", "-format_whitelist", ffmpegDemuxers}
	if second > 0 {
		args = append(args, "-ss", strconv.FormatInt(second, 10))
	}
	// The filter fills gaps in the timestamps with silence, so that what follows a gap keeps its time.
	args = append(args, "-i", "file:"+d.path, "-map", "0:a:0", "-af", "aresample=async=1", "-c:a", "pcm_f32le", "-f", "wav", "pipe:1")
	process := exec.CommandContext(d.ctx, d.program, args...)
	d.log = &firstBytes{}
	process.Stderr = d.log
	out, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return fmt.Errorf("ffmpeg did not start: %w", err)
	}
	d.process = process
	header, err := readWAVHeader(out)
	if err != nil {
		out.Close() // Or ffmpeg could wait for ever to write the rest.
		if failure := d.wait(); failure != nil && len(d.log.text) > 0 && header.Rate == 0 {
			return failure
		}
		return err
	}
	d.pcm, d.rate = newPCMDecoder(out, header), int64(header.Rate)
	d.pcm.frame = second * d.rate
	return nil
}

// wait collects a process that has ended its output, and says what went wrong.
func (d *ffmpegDecoder) wait() error {
	err := d.process.Wait()
	d.process = nil
	complaint, _, _ := strings.Cut(string(d.log.text), "\n")
	complaint = strings.TrimPrefix(ffmpegLogTag.ReplaceAllString(complaint, ""), "file:"+d.path+": ")
	complaint = strings.Join(strings.FieldsFunc(complaint, unicode.IsControl), " ")
	switch {
	case d.ctx.Err() != nil:
		return d.ctx.Err()
	case ffmpegSaysCut.Match(d.log.text):
		return truncated("ffmpeg says %q", complaint)
	case err != nil && complaint != "":
		return fmt.Errorf("ffmpeg cannot decode it: %s", complaint)
	case err != nil:
		return fmt.Errorf("ffmpeg cannot decode it: %w", err)
	}
	return nil
}

func (d *ffmpegDecoder) next() (int64, []float32, error) {
	if d.process == nil {
		if err := d.start(0); err != nil {
			return 0, nil, err
		}
	}
	start, samples, err := d.pcm.next()
	if errors.Is(err, io.EOF) {
		if failure := d.wait(); failure != nil {
			err = failure
		}
	}
	return start, samples, err
}

func (d *ffmpegDecoder) seek(frame int64) error {
	if d.rate == 0 {
		if err := d.start(0); err != nil {
			return err
		}
	}
	if ahead := frame - d.pcm.frame; d.process != nil && ahead >= 0 && ahead < ffmpegReadAhead*d.rate {
		return nil
	}
	if second := frame / d.rate; second >= ffmpegReadAhead {
		return d.start(second - 1) // The second before lets the codec settle.
	}
	return d.start(0)
}

func (d *ffmpegDecoder) close() {
	if d.process != nil {
		_ = d.process.Process.Kill() // It may have ended already.
		_ = d.process.Wait()         // It reports only that it was killed.
		d.process = nil
	}
}

// firstBytes keeps the start of a log that could be endless.
type firstBytes struct{ text []byte }

func (b *firstBytes) Write(p []byte) (int, error) {
	const keep = 4096
	b.text = append(b.text, p[:min(len(p), keep-len(b.text))]...)
	return len(p), nil
}
