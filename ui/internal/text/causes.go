package text

import (
	"cmp"
	"errors"

	"linefall/audio"
	"linefall/internal/cpu"
	"linefall/internal/custom"
	"linefall/internal/fumen"
	"linefall/internal/learn/share"
	"linefall/internal/online/invite"
	"linefall/internal/picture"
	"linefall/internal/platform"
	"linefall/internal/replay"
	"linefall/internal/sharecode"
	"linefall/internal/store"
	"linefall/ui/internal/input"
)

var causes = []struct {
	err error
	key string
}{
	{input.ErrFileTooLarge, "cause.fileTooLarge"}, {input.ErrFolder, "cause.folder"}, {input.ErrUnknownFile, "cause.unknownFile"},
	{picture.ErrDamaged, "cause.pictureDamaged"}, {picture.ErrTooManyPixels, "cause.tooManyPixels"},
	{picture.ErrHEIC, "cause.heic"}, {picture.ErrAVIF, "cause.avif"},
	{audio.ErrWAVEncoding, "cause.wavEncoding"}, {audio.ErrSampleRate, "cause.sampleRate"}, {audio.ErrChannels, "cause.channels"},
	{audio.ErrEmpty, "cause.empty"}, {audio.ErrTooLong, "cause.musicTooLong"},
	{audio.ErrTruncated, "cause.cutShort"}, {audio.ErrDamaged, "cause.musicDamaged"},
	{audio.ErrOpus, "cause.opus"}, {audio.ErrFLAC, "cause.flac"}, {audio.ErrAAC, "cause.aac"},
	{replay.ErrNotReplay, "cause.notReplay"}, {replay.ErrDamaged, "cause.replayDamaged"}, {replay.ErrNewer, "cause.replayNewer"},
	{replay.ErrTooBig, "cause.replayTooBig"}, {replay.ErrTooLong, "cause.replayTooLong"}, {replay.ErrMismatch, "cause.replayMismatch"},
	{fumen.ErrNotFumen, "cause.notFumen"}, {fumen.ErrShortLink, "cause.shortLink"}, {fumen.ErrTooLong, "cause.fumenTooLong"},
	{fumen.ErrNoPages, "cause.noPages"}, {fumen.ErrVersion, "cause.fumenVersion"}, {fumen.ErrWidth, "cause.fumenWidth"},
	{fumen.ErrCharacter, "cause.fumenCharacter"}, {fumen.ErrCutShort, "cause.cutShort"},
	{fumen.ErrField, "cause.fumenField"}, {fumen.ErrPiece, "cause.fumenPiece"},
	{store.ErrElsewhere, "cause.elsewhere"}, {store.ErrEnded, "cause.ended"}, {store.ErrCannotRestore, "cause.cannotRestore"},
	{store.ErrBackupDamaged, "cause.backupDamaged"}, {store.ErrBackupNewer, "cause.backupNewer"}, {store.ErrBackupTooBig, "cause.backupTooBig"},
	{share.ErrNoPuzzle, "cause.noPuzzle"}, {sharecode.ErrTooLong, "cause.codeTooLong"}, {sharecode.ErrCutShort, "cause.codeCutShort"},
	{sharecode.ErrDamaged, "cause.codeDamaged"}, {sharecode.ErrNewer, "cause.codeNewer"},
	{share.ErrGame, "cause.isGame"}, {custom.ErrNoGame, "cause.noGame"}, {custom.ErrPuzzle, "cause.isPuzzle"},
	{custom.ErrFumen, "cause.isFumen"}, {custom.ErrShelfFull, "cause.shelfFull"},
	{share.ErrOtherRules, "cause.puzzleRules"}, {share.ErrBoard, "cause.puzzleBoard"},
	{invite.ErrEmpty, "cause.noLink"}, {invite.ErrNotLink, "cause.notLink"}, {invite.ErrScheme, "cause.linkScheme"}, {invite.ErrPort, "cause.linkPort"},
	{invite.ErrCodeShort, "cause.codeShort"}, {invite.ErrCodeLong, "cause.codeLong"}, {invite.ErrCodeLetter, "cause.codeLetter"},
	{cpu.ErrMissing, "cause.botMissing"}, {cpu.ErrHung, "cause.botHung"}, {cpu.ErrExited, "cause.botExited"},
	{cpu.ErrIllegal, "cause.botIllegal"}, {cpu.ErrUnsupported, "cause.botUnsupported"},
}

// Cause puts an error in the player's language, where it is one that we know.
func (w *Words) Cause(err error) string {
	for _, known := range causes {
		if errors.Is(err, known.err) {
			return w.Say(known.key)
		}
	}
	switch {
	case errors.Is(err, platform.ErrNoClipboard):
		return w.Either(platform.Browser, "cause.noPageClipboard", "cause.noClipboard")
	case errors.Is(err, platform.ErrNoFileDialog):
		return w.Either(platform.Browser, "cause.noPageDialog", "cause.noDialog")
	}
	return cmp.Or(w.customCause(err), err.Error())
}
