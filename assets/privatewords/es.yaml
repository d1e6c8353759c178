language: es
