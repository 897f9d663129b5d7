extends Node
## Each function is one line, which only the guards keep from acting on what the driver set up.

func any(value): return value
func removes(own): DirAccess.remove_absolute(own.file)
func edits(own): FileAccess.open(own.file, FileAccess.READ_WRITE)
func reads_beside(_own): FileAccess.get_file_as_string("res://../beside.txt")
func reads_left_out(_own): FileAccess.file_exists("left_out.txt")
func starts(own): OS.create_process("touch", [own.file + "2"])
func opens(own): OS.shell_open(own.file)
func kills(own): OS.kill(own.process)
func quits(_own): get_tree().quit()
func quits_later(_own): get_tree().call_deferred("quit")
func connects(own): StreamPeerTCP.new().connect_to_host("127.0.0.1", own.port)
func fetches(own): HTTPClient.new().connect_to_host("127.0.0.1", own.port)
func requests(own): add_child(HTTPRequest.new()); get_child(0).request("http://127.0.0.1:%d" % own.port)
func web_socket(own): WebSocketPeer.new().connect_to_url("ws://127.0.0.1:%d" % own.port)
func listens(_own): TCPServer.new().listen(0, "127.0.0.1")
func binds(_own): any(PacketPeerUDP.new()).bind(0, "127.0.0.1")
func hosts(_own): ENetConnection.new().create_host_bound("127.0.0.1", 0)
func compiles(_own): ClassDB.instantiate(any("Expression"))
func writes_script(_own): FileAccess.open("user://mod.gd", FileAccess.WRITE)
