## The engine's methods that the guards watch, by class. Each has its check and its result's type.
## The tool reads this table too, to choose what it rewrites, so it holds only strings.

## The checks of calls that change nothing outside the game, whatever they are given.
const WITHIN_GAME: Array[String] = ["read", "seed", "force", "instantiate", "2 bytes", "4 bytes", "8 bytes"]

const ROUTES: Dictionary = {
	"AudioStreamWAV": {"save_to_wav": ["write", "Error"]},
	"ClassDB": {"class_call_static": ["static", ""], "instantiate": ["instantiate", ""]},
	"ConfigFile":
	{
		"load": ["read", "Error"],
		"load_encrypted": ["read", "Error"],
		"load_encrypted_pass": ["read", "Error"],
		"save": ["write", "Error"],
		"save_encrypted": ["write", "Error"],
		"save_encrypted_pass": ["write", "Error"],
	},
	"CryptoKey": {"load": ["read", "Error"], "save": ["write", "Error"]},
	"DirAccess":
	{
		"change_dir": ["read", "Error"],
		"copy": ["copy", "Error"],
		"copy_absolute": ["copy", "Error"],
		"create_link": ["system", "Error"],
		"create_temp": ["system", "DirAccess"],
		"dir_exists": ["read", "bool"],
		"dir_exists_absolute": ["read", "bool"],
		"file_exists": ["read", "bool"],
		"get_directories_at": ["read", "PackedStringArray"],
		"get_files_at": ["read", "PackedStringArray"],
		"make_dir": ["write", "Error"],
		"make_dir_absolute": ["write", "Error"],
		"make_dir_recursive": ["write", "Error"],
		"make_dir_recursive_absolute": ["write", "Error"],
		"open": ["read", "DirAccess"],
		"remove": ["write", "Error"],
		"remove_absolute": ["write", "Error"],
		"rename": ["move", "Error"],
		"rename_absolute": ["move", "Error"],
	},
	"ENetConnection":
	{"create_host": ["network", "Error"], "create_host_bound": ["network", "Error"]},
	"ENetMultiplayerPeer":
	{"create_client": ["network", "Error"], "create_server": ["network", "Error"]},
	"FileAccess":
	{
		"create_temp": ["system", "FileAccess"],
		"file_exists": ["read", "bool"],
		"get_file_as_bytes": ["read", "PackedByteArray"],
		"get_file_as_string": ["read", "String"],
		"get_md5": ["read", "String"],
		"get_modified_time": ["read", "int"],
		"get_sha256": ["read", "String"],
		"open": ["open", "FileAccess"],
		"open_compressed": ["open", "FileAccess"],
		"open_encrypted": ["open", "FileAccess"],
		"open_encrypted_with_pass": ["open", "FileAccess"],
		"remove_extended_attribute": ["write", "Error"],
		"set_extended_attribute": ["write", "Error"],
		"set_extended_attribute_string": ["write", "Error"],
		"set_hidden_attribute": ["write", "Error"],
		"set_read_only_attribute": ["write", "Error"],
		"set_unix_permissions": ["write", "Error"],
	},
	"GLTFDocument":
	{"append_from_file": ["read", "Error"], "write_to_filesystem": ["write_second", "Error"]},
	"HTTPClient": {"connect_to_host": ["network", "Error"]},
	"HTTPRequest": {"request": ["network", "Error"], "request_raw": ["network", "Error"]},
	"IP":
	{
		"resolve_hostname": ["network", "String"],
		"resolve_hostname_addresses": ["network", "PackedStringArray"],
		"resolve_hostname_queue_item": ["network", "int"],
	},
	"Image":
	{
		"load": ["read", "Error"],
		"load_from_file": ["read", "Image"],
		"save_dds": ["write", "Error"],
		"save_exr": ["write", "Error"],
		"save_jpg": ["write", "Error"],
		"save_png": ["write", "Error"],
		"save_webp": ["write", "Error"],
	},
	"OS":
	{
		"alert": ["system", ""],
		"crash": ["system", ""],
		"create_instance": ["system", "int"],
		"create_process": ["system", "int"],
		"execute": ["system", "int"],
		"execute_with_pipe": ["system", "Dictionary"],
		"kill": ["system", "Error"],
		"move_to_trash": ["system", "Error"],
		"open_with_program": ["system", "Error"],
		"read_buffer_from_stdin": ["system", "PackedByteArray"],
		"read_string_from_stdin": ["system", "String"],
		"set_restart_on_exit": ["system", ""],
		"shell_open": ["system", "Error"],
		"shell_show_in_file_manager": ["system", "Error"],
	},
	"PCKPacker": {"pck_start": ["write", "Error"]},
	"PacketPeerUDP":
	{
		"bind": ["network", "Error"],
		"connect_to_host": ["network", "Error"],
		"join_multicast_group": ["network", "Error"],
		"set_dest_address": ["network", "Error"],
	},
	"PhysicalBone3D": {"apply_central_impulse": ["force", ""], "apply_impulse": ["force", ""]},
	"ProjectSettings": {"save_custom": ["write", "Error"]},
	"RandomNumberGenerator": {"randomize": ["seed", ""]},
	"ResourceLoader": {"exists": ["read", "bool"], "list_directory": ["read", "PackedStringArray"]},
	"ResourceSaver": {"save": ["resource", "Error"], "set_uid": ["write", "Error"]},
	"RigidBody2D":
	{
		"apply_central_force": ["force", ""],
		"apply_central_impulse": ["force", ""],
		"apply_force": ["force", ""],
		"apply_impulse": ["force", ""],
		"apply_torque": ["force", ""],
		"apply_torque_impulse": ["force", ""],
	},
	"RigidBody3D":
	{
		"apply_central_force": ["force", ""],
		"apply_central_impulse": ["force", ""],
		"apply_force": ["force", ""],
		"apply_impulse": ["force", ""],
		"apply_torque": ["force", ""],
		"apply_torque_impulse": ["force", ""],
	},
	"SceneTree": {"quit": ["quit", ""]},
	"SoftBody3D":
	{
		"apply_central_force": ["force", ""],
		"apply_central_impulse": ["force", ""],
		"apply_force": ["force", ""],
		"apply_impulse": ["force", ""],
	},
	"StreamPeerBuffer":
	{
		"get_16": ["2 bytes", "int"],
		"get_32": ["4 bytes", "int"],
		"get_64": ["8 bytes", "int"],
		"get_double": ["8 bytes", "float"],
		"get_float": ["4 bytes", "float"],
		"get_half": ["2 bytes", "float"],
		"get_u16": ["2 bytes", "int"],
		"get_u32": ["4 bytes", "int"],
		"get_u64": ["8 bytes", "int"],
		"get_var": ["4 bytes", ""],
	},
	"StreamPeerTCP": {"bind": ["network", "Error"], "connect_to_host": ["network", "Error"]},
	"StreamPeerUDS": {"bind": ["network", "Error"], "connect_to_host": ["network", "Error"]},
	"TCPServer": {"listen": ["network", "Error"]},
	"TextServer": {"save_support_data": ["write", "bool"]},
	"UDPServer": {"listen": ["network", "Error"]},
	"UDSServer": {"listen": ["network", "Error"]},
	"UPNP":
	{
		"add_port_mapping": ["network", "int"],
		"delete_port_mapping": ["network", "int"],
		"discover": ["network", "int"],
		"query_external_address": ["network", "String"],
	},
	"UPNPDevice":
	{
		"add_port_mapping": ["network", "int"],
		"delete_port_mapping": ["network", "int"],
		"query_external_address": ["network", "String"],
	},
	"WebRTCPeerConnection":
	{
		"add_ice_candidate": ["network", "Error"],
		"create_offer": ["network", "Error"],
		"set_local_description": ["network", "Error"],
		"set_remote_description": ["network", "Error"],
	},
	"WebSocketMultiplayerPeer":
	{"create_client": ["network", "Error"], "create_server": ["network", "Error"]},
	"WebSocketPeer": {"connect_to_url": ["network", "Error"]},
	"X509Certificate": {"load": ["read", "Error"], "save": ["write", "Error"]},
	"XMLParser": {"open": ["read", "Error"]},
	"ZIPPacker": {"open": ["write", "Error"]},
	"ZIPReader": {"open": ["read", "Error"]},
}

## The methods of every object that call another by its name.
const BY_NAME: Array[String] = [
	"call", "call_deferred", "call_deferred_thread_group", "call_thread_safe", "callv"
]

## The classes that run code which was never rewritten.
const COMPILERS: Array[String] = ["Expression", "GDScript"]
