language: de
