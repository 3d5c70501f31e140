<?xml version="1.0"?>
<package format="3">
  <name>PACKAGE</name>
  <version>0.0.0</version>
  <description>A test build of the few types that whichone uses.</description>
  <maintainer email="nobody@example.invalid">whichone</maintainer>
  <license>MIT</license>
  <buildtool_depend>ament_cmake</buildtool_depend>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export><build_type>ament_cmake</build_type></export>
</package>
