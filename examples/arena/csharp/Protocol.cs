namespace Arena;

/// <summary>The numbers and names that a client, a server and a saved game must agree on.</summary>
static class Protocol
{
    public const long Version = 1;
    public const long TickRate = 20;
    public const double TickSeconds = 1.0 / TickRate;
    public const long HeroId = 0;

    public enum Action { Jump = 1, Descend = 2, Slash = 4, Fireball = 8, Nova = 16, Spark = 32, Mend = 64 }
    public enum Element { None, Fire, Ice, Storm }
    public enum Skill { Slash, Fireball, Nova, Spark, Mend }
    public enum Status { Poison, Burn, Chill, Stun, Regen, Haste }
    public enum Item { Gold, Potion, Ether, Antidote, Tonic, Scroll, Sword, Armour }

    public static readonly string[] ArrowNames = ["ui_left", "ui_right", "ui_up", "ui_down"];
    public static readonly string[] ActionNames = ["jump", "descend", "slash", "fireball", "nova", "spark", "mend"];
    public static readonly string[] UseNames = ["use_1", "use_2", "use_3", "use_4", "use_5", "use_6"];
    public static readonly string[] ElementNames = ["none", "fire", "ice", "storm"];
    public static readonly string[] SkillNames = ["slash", "fireball", "nova", "spark", "mend"];
    public static readonly string[] StatusNames = ["poison", "burn", "chill", "stun", "regen", "haste"];
    public static readonly string[] ItemNames = ["gold", "potion", "ether", "antidote", "tonic", "scroll", "sword", "armour"];
}
