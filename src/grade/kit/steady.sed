# Sends a Java source's chance, clock and sleeps to Steady.java. It is for sed -E.
s/import +static +java\.lang\.Math\.\*/import static kit2048.Steady.random; &/
s/(java\.security\.)?SecureRandom/java.util.Random/g
s/new +(java\.util\.)?Random *\(/new kit2048.Steady.Dice(/g
s/(java\.util\.concurrent\.)?ThreadLocalRandom\.current\(\)\./new kit2048.Steady.Dice()./g
s/(java\.lang\.)?(Strict)?Math\.random/kit2048.Steady.random/g
s/(java\.util\.)?Collections\.shuffle/kit2048.Steady.shuffle/g
s/(java\.lang\.)?System\.(currentTimeMillis|nanoTime)/kit2048.Steady.\2/g
s/(java\.(lang|util\.concurrent)\.)?(Thread|TimeUnit\.[A-Z]+)\.sleep/kit2048.Steady.sleep/g
