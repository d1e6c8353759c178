package checks

// audioChecks compare the recording with the other records. A cause comes before its consequences.
var audioChecks = []*Check{
	unheardGoodbye, stalledAudio, echoTurn, clippedInterruption, missedSpeech, talkOver, prematureHangup, deadAir,
}
