common: le, vous, je, est, votre, merci, pour
