package checks

// audioChecks compare the recording with the other records.
var audioChecks = []*Check{}
