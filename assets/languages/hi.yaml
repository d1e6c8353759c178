common: है, आप, में, मैं, hai, aap, kya
