common: el, su, los, una, gracias, usted, con, y
farewell: adiós, hasta luego
done: eso es todo
backchannel: sí, vale, ajá
negation: no
repeat: repetir
digits: cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve
