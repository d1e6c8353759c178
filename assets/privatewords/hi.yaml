language: hi
