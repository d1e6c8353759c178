common: el, su, los, una, gracias, usted, con, y
