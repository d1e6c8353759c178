language: pt
