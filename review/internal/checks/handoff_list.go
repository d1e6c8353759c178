package checks

// handoffChecks judge handoffs.
var handoffChecks = []*Check{}
