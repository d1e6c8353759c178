common: है, आप, में, मैं, hai, aap*, kya
farewell: अलविदा, alvida
done: बस इतना, bas itna
backchannel: हाँ, जी, haan, ji
negation: नहीं, nahi*
repeat: दोबारा, dobara
digits: शून्य, एक, दो, तीन, चार, पाँच, छह, सात, आठ, नौ
