"""The questions, in a folder for each topic. `register.load_bank` loads every module here."""
