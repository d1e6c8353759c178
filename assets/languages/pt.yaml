common: você, não, sua, seu, obrigad*, uma, com
farewell: tchau, até logo
done: só isso
backchannel: sim
negation: não
repeat: repetir
digits: zero, um, dois, três, quatro, cinco, seis, sete, oito, nove
