using System.Runtime.CompilerServices;
using System.Text;

static class DriverTests
{
    public static void EveryKindOfValueComesBackAsItWent()
    {
        const string Values = """[null,true,-9007199254740992,"i:9007199254740993","f64:8000000000000000","f64:7ff8000000000001","s:i:1","é😀\"\\\u0001",{"b":1,"a":[]},{},{"$dict":[["$x",1],[null,2]]},{"$Rect2i":[1,2,3,4]},{"$Vector2":["f32:3dcccccd","f32:80000000"]},{"$Projection":[1,2,3,4]},{"$NodePath":"a/b"}]""";
        Equal("\"out\":" + Values, Call((Value value) => value, Values));
        Equal("""
            "out":["f64:3ff8000000000000","f64:8000000000000000","a",[1],"😀\u000a"]
            """, Call((object value) => value, """ [ 1.5, -0, {"$StringName":"a"}, {"$PackedInt32Array":[1]}, "\ud83d\ude00\n" ] """));
    }

    public static void AnEngineValueTakesAStructOfTheLibrary() =>
        Equal("""
            "out":["Color",4]
            """, Call((EngineValue color) => (color.Type, color.Parts.Count), """{"$Color":[1,0,0,1]}"""));

    public static void ArgumentsAndResultsTakeTheirDeclaredTypes() =>
        Equal("""
            "out":{"day":2,"half":"f32:3f000000","none":null,"pair":["x",1],"map":{"k":[7]},"wrapped":-1}
            """, Call((DayOfWeek day, float one, int? none, (int, string) pair, IReadOnlyDictionary<string, HashSet<byte>> map, int wrapped) =>
                new { day, half = one / 2, none, pair = (pair.Item2, pair.Item1), map, wrapped }, """2,1,null,[1,"x"],{"k":[7]},4294967295"""));

    public static void RegisteredTypesTravel()
    {
        Conversions.Register<Unit>(unit => new { hp = unit.Hp }, value => new Unit { Hp = value["hp"].As<long>() });
        Equal("\"args\":[{\"hp\":4}],\"out\":5", Call((Unit unit) => unit.Hp--, """{"hp":5}"""));
    }

    public static void OnlyChangedArgumentsAreReported()
    {
        Equal("\"out\":1", Call((List<long> list) => list.Count, "[5]"));
        Equal("\"args\":[[],2],\"out\":null", Call((List<long> list, long _) => list.Clear(), "[5],2"));
        Equal("\"args\":[3],\"out\":2", Call((ref long n) => n++, "2"));
    }

    public static void TheGeneratorIsReportedOnlyIfItMoved()
    {
        var expected = new GlobalRandom(9);
        long draw = expected.Randi();
        Equal("\"out\":0", Call((GlobalRandom _) => 0, ""));
        Equal($"\"rng\":\"i:{expected.State}\",\"out\":{draw}", Call((GlobalRandom random) => random.Randi(), ""));
        Equal($"\"rng\":\"i:{expected.State}\",\"out\":[{draw}]", Call((GlobalRandom random) => Enumerable.Range(0, 1).Select(_ => random.Randi()), ""));
    }

    public static void DrawsAreListedWithTheirPlacesWhereTheRequestAsks()
    {
        static string Place([CallerFilePath] string file = "", [CallerLineNumber] int line = 0) => $"{Path.GetFileName(file)}\",{line}]]";
        var driver = new Driver();
        string place = "";
        driver.Probe("f", () => { GD.RandiRange(4, 4); place = Place(); });
        string answer = Answer(driver, "\"op\":\"call\",\"name\":\"f\",\"seed\":9,\"draws\":true,\"in\":[]");
        // Mono reads no line numbers without --debug.
        bool hasPlace = answer.EndsWith(place) || Type.GetType("Mono.Runtime") != null;
        Equal((true, true), (answer.StartsWith("\"out\":null,\"draws\":[[\"randi_range\",[4,4],4,"), hasPlace));
        Equal("\"out\":null", Answer(driver, "\"op\":\"call\",\"name\":\"f\",\"seed\":9,\"in\":[]"));
    }

    public static void AMistakeIsTheAnswersError()
    {
        List<object> loop = [];
        loop.Add(loop);
        Fails("DivideByZeroException", Call((long n) => 1 / n, "0"));
        Fails("expected int, but got float", Call((long n) => n, "1.5"));
        Fails("has 2 inputs, but the port's function takes 1", Call((long n) => n, "1,2"));
        Fails("Conversions.Register", Call(() => new Version(), ""));
        Fails("Conversions.Register", Call((Version _) => 0, "1"));
        Fails("contains itself", Call(() => loop, ""));
        Fails("not registered", Answer(new Driver(), "\"op\":\"call\",\"name\":\"missing\""));
        Fails("no simulation has been reset", Answer(new Driver(), "\"op\":\"step\""));
    }

    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    static long Halve(long n) => n % 2 == 0 ? n / 2 : throw new ArgumentException("It is odd.");

    public static void AnExceptionComesWithItsWayThroughThePort()
    {
        Fails("ArgumentException: It is odd. At DriverTests.Halve (DriverTests.cs:", Call((long n) => Halve(n) + 1, "3"));
    }

    public static void ConstantsTakeGDScriptsNames()
    {
        var driver = new Driver();
        driver.Constants("c", typeof(Rules));
        Equal("""
            "out":{"MAX_HP":9,"HUD_LAYER2":1,"AS_IT_IS":[1],"Element.ICE_STORM":0}
            """, Answer(driver, "\"op\":\"constants\",\"name\":\"c\""));
    }

    public static void ASimulationAnswersEachTick()
    {
        var driver = new Driver();
        driver.Simulation<Counter>("s");
        string rng = $"\"rng\":\"i:{new GlobalRandom(4).State}\"";
        Equal($"\"hash\":-3,{rng},\"out\":3", Answer(driver, "\"op\":\"reset\",\"name\":\"s\",\"seed\":4,\"in\":[{\"from\":3}]"));
        Equal($"\"events\":[4,6],\"hash\":-6,{rng},\"out\":6", Answer(driver, "\"op\":\"step\",\"in\":[1,2]"));
        Fails("no Restore", Answer(driver, "\"op\":\"restore\",\"in\":[1]"));
    }

    public static void RestoreSetsTheGlobalGeneratorLastAndOnlyIfGivenItsState()
    {
        var driver = new Driver();
        driver.Simulation("s", random => new Gambler(random));
        Answer(driver, "\"op\":\"reset\",\"name\":\"s\",\"seed\":4,\"in\":[{}]");
        // Godot's state after seed(42), and its first two draws from there.
        Equal("\"rng\":\"i:708718527385777908\",\"out\":7", Answer(driver, "\"op\":\"restore\",\"in\":[7,\"i:708718527385777908\"]"));
        Equal("8", Answer(driver, "\"op\":\"restore\",\"in\":[8]").Split(':')[^1]);
        Equal("\"events\":[1919685028]", Answer(driver, "\"op\":\"step\",\"in\":[]").Split(',')[0]);
        Fails("expected int", Answer(driver, "\"op\":\"restore\",\"in\":[7,1.5]"));
    }

    public static void ARequestMeansTheSameWhateverCameBeforeIt()
    {
        var driver = new Driver();
        driver.Probe("same", (object? value) => value);
        driver.Probe("count", (List<object?> values) => values.Count);
        var answers = new MemoryStream();
        driver.AnswerAll("""
            {"id":1,"op":"call","name":"same","seed":1,"in":[[1]]}
            {"id":2,"op":"call","name":"same","seed":"i:-9223372036854775808","in":[[-128,-129,1023,1024,-0,1e0,9223372036854775807]]}
            {"id":3,"op":"call","name":"same","seed":1,"in":[[7]],"later":[8]}
            {"id":4,"op":"call","name":"count","seed":1,"in":[[7,7]]}
            { "in": [ 5 ], "name": "same", "op": "call", "id": 5 }
            """u8, answers);
        Equal("""
            {"id":1,"out":[1]}
            {"id":2,"out":[-128,-129,1023,1024,"f64:8000000000000000","f64:3ff0000000000000","i:9223372036854775807"]}
            {"id":3,"out":[7]}
            {"id":4,"out":2}
            {"id":5,"out":5}
            end

            """, Encoding.UTF8.GetString(answers.ToArray()));
    }

    static void Fails(string words, string answer) => Equal(answer, answer.StartsWith("\"error\":") && answer.Contains(words) ? answer : words);

    static string Call(Delegate function, string inputs)
    {
        var driver = new Driver();
        driver.Probe("f", function);
        return Answer(driver, $"\"op\":\"call\",\"name\":\"f\",\"seed\":9,\"in\":[{inputs}]");
    }

    /// <summary>The members of the answer to a request's members, both without the id.</summary>
    internal static string Answer(Driver driver, string request)
    {
        var answers = new MemoryStream();
        driver.AnswerAll(Encoding.UTF8.GetBytes($"{{\"id\":1,{request}}}\r\n"), answers);
        string text = Encoding.UTF8.GetString(answers.ToArray());
        Equal("{\"id\":1,}\nend\n", text[..8] + text[^6..]);
        return text[8..^6];
    }

    sealed class Unit
    {
        public long Hp;
    }

    static class Rules
    {
        public const long MaxHp = 9;
        public const long HUDLayer2 = 1;
        public static readonly long[] AS_IT_IS = [1];

        public enum Element { IceStorm }
    }

    /// <summary>Draws once while it restores, as a game that rebuilds its world does.</summary>
    sealed class Gambler(GlobalRandom random) : Simulation
    {
        long purse;

        public override void Reset(long seed, Value start) => purse = 0;

        public override IEnumerable<object?> Step(IReadOnlyList<Value> commands) => [random.Randi()];

        public override object Snapshot() => purse;

        public override void Restore(Value snapshot)
        {
            purse = snapshot.As<long>();
            random.Randi();
        }
    }

    sealed class Counter : Simulation
    {
        long count;

        public override void Reset(long seed, Value start) => count = start["from"].As<long>() + start.Get("absent", 0L);

        public override IEnumerable<object?> Step(IReadOnlyList<Value> commands)
        {
            foreach (var command in commands) yield return count += command.As<long>();
        }

        public override object Snapshot() => count;

        public override object StateHash() => -count;
    }
}
