UPDATE users SET avatar = id % 12;
