static class ObjectTests
{
    public static void AMethodAnswersItsObjectItsGlobalsAndItsSignals()
    {
        var driver = new Driver();
        driver.Global("Stats", typeof(Stats));
        driver.Probe<Guard>("f", "Hurt");
        for (int repeat = 0; repeat < 2; repeat++)
        {
            Equal("""
                "state":{"self":{"@class":"Guard","hit_points":0,"lacking":[7],"target":null},"Stats":{"@class":"Stats","log":[1,5],"calls":1,"@changed":["calls"]}},"signals":[["self.wounded",5],["Stats.died",{"@ref":"self"}]],"out":null
                """, Ask(driver, "[5]", """{"self":{"@class":"Guard","hit_points":5,"lacking":[7]},"Stats":{"@class":"Stats","log":[1]}}"""));
        }
    }

    public static void AGlobalThatTheRequestLacksIsAnsweredIfTouched()
    {
        var driver = new Driver();
        driver.Global("Tally", typeof(Tally));
        driver.Probe("f", (long amount) => Tally.Add(amount));
        Equal("\"out\":null", Ask(driver, "[0]", "null"));
        Equal("""
            "state":{"Tally":{"sum":2}},"signals":[["Tally.added",2]],"out":null
            """, Ask(driver, "[2]", "null"));
    }

    public static void TheClassKeyChoosesTheOverride() =>
        Equal("8", Call((Guard self) => self.Power(), "[]", """{"self":{"@class":"res://archer.gd","arrows":8}}""").Split(':')[^1]);

    public static void CyclesAreShared() =>
        Equal("""
            "args":[{"@class":"Guard","target":{"@class":"Guard","target":{"@ref":"0"},"hit_points":0},"hit_points":0}],"state":{"self":{"@ref":"0.target"}},"out":true
            """, Call((Guard self, Guard other) => self.Target == other && other.Target == self,
                """[{"@class":"Guard","target":{"@ref":"self"}}]""", """{"self":{"@class":"Guard","target":{"@ref":"0"}}}"""));

    public static void EqualRecordsStayTwoAndKeepWhatTheyLack() =>
        Equal("""
            "args":[[{"@class":"Card","cost":1,"art":2},{"@class":"Card","cost":1,"art":1}]],"out":{"cost":3}
            """, Call((List<Card> cards) => { cards.Reverse(); return new Card(3); },
                """[[{"@class":"Card","cost":1,"art":1},{"@class":"Card","cost":1,"art":2}]]"""));

    public static void AChildThatIsOnlyLookedUpIsNoChange()
    {
        static string Show(long frame) =>
            Call((Sprite self) => (self.Children["Rim"] = new Sprite()).Frame = frame, "[]", """{"self":{"@class":"Sprite","frame":1}}""");
        Equal(false, Show(0).Contains("@changed"));
        Equal(true, Show(2).Contains("""["$Rim",{"@class":"Sprite","frame":2}],["@changed",["$Rim"]]"""));
    }

    public static void AnUntypedValueHoldsThePortsObjects()
    {
        var driver = new Driver();
        driver.Global("Shown", new Sprite());
        driver.Probe("f", (object? held) => ((Sprite)((List<object?>)held!)[0]!).Frame);
        // The state must stay as it came, also where no call ran before.
        DriverTests.Answer(driver, "\"op\":\"hello\"");
        Equal("7", Ask(driver, """[[{"@ref":"Shown"}]]""", """{"Shown":{"@class":"Sprite","frame":7}}""").Split(':')[^1]);
    }

    public static void AFunctionWithoutSelfIgnoresTheState() => Equal("\"out\":2", Call((long n) => n + 1, "[1]", """{"self":{"@class":"Guard"}}"""));

    public static void AWrongFieldIsNamedAndAStubIsAbsent()
    {
        Equal("\"error\":\"FormatException: self.target.hit_points: expected int, but got float\"",
            Call((Guard _) => 0, "[]", """{"self":{"target":{"hit_points":1.5}}}"""));
        Equal(true, Call(new Action(() => throw new NotImplementedException()), "[]").EndsWith(",\"absent\":true"));
    }

    public static void GeneratorsFollowFromTheCase()
    {
        // Godot's state after seed(42).
        Equal("\"out\":\"i:708718527385777908\"", Call(() => GD.GlobalRandom.State, "[]"));
        Equal(true, Call(GD.Randi, "[]").StartsWith("\"rng\":"));
        Equal($"\"args\":[{{\"@class\":\"RandomNumberGenerator\",\"seed\":1,\"state\":2}}],\"out\":\"i:{unchecked((long)(42 + 0x9E3779B97F4A7C15))}\"",
            Call((RandomNumberGenerator _) => new RandomNumberGenerator().Seed, """[{"@class":"RandomNumberGenerator","seed":1,"state":2}]"""));
    }

    public static void AnAdaptersFieldsAreItsState()
    {
        static string State(int hp) => $$$"""{"first":{"hit_points":{{{hp}}},"target":null},"last":{"@ref":"out.first"}}""";
        var driver = new Driver();
        driver.Simulation<Race>("s");
        string Snapshot(string request) => DriverTests.Answer(driver, request).Split("\"out\":")[1];
        Equal(State(0), Snapshot("\"op\":\"reset\",\"name\":\"s\",\"seed\":4,\"in\":[{}]"));
        Equal(State(7), Snapshot($"\"op\":\"restore\",\"in\":[{State(7)}]"));
        Equal(State(8), Snapshot("\"op\":\"step\",\"in\":[]"));
    }

    static string Call(Delegate function, string inputs, string state = "null")
    {
        var driver = new Driver();
        driver.Probe("f", function);
        return Ask(driver, inputs, state);
    }

    static string Ask(Driver driver, string inputs, string state) =>
        DriverTests.Answer(driver, $"\"op\":\"call\",\"name\":\"f\",\"seed\":42,\"in\":{inputs},\"state\":{state}");

    record Card(long Cost);

    class Guard
    {
        public event Action<long>? Wounded;

        public long HitPoints { get; set; }

        public Guard? Target { get; set; }

        public virtual long Power() => 0;

        void Hurt(long amount)
        {
            HitPoints -= amount;
            Wounded?.Invoke(amount);
            Stats.Report(this, amount);
        }
    }

    [GdName("res://archer.gd")]
    sealed class Archer : Guard
    {
        readonly long _arrows = 1;

        public override long Power() => _arrows;
    }

    static class Stats
    {
        static readonly List<long> Log = [];
        static long calls;

        public static event Action<Guard>? Died;

        public static void Report(Guard guard, long amount)
        {
            Log.Add(amount);
            calls++;
            Died?.Invoke(guard);
        }
    }

    [GdName("Sprite")]
    sealed class Sprite
    {
        public long Frame;
        [GdName("$")] public GdDictionary<string, Sprite> Children = new();
    }

    static class Tally
    {
        static long sum;

        public static event Action<long>? Added;

        public static void Add(long amount)
        {
            sum += amount;
            if (sum != 0) Added?.Invoke(amount);
        }
    }

    sealed class Race : Simulation
    {
        Guard first = new(), last = new();

        public override void Reset(long seed, Value start) => last = first;

        public override IEnumerable<object?> Step(IReadOnlyList<Value> commands) => [++last.HitPoints];
    }
}
