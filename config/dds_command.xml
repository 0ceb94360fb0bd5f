<?xml version="1.0" encoding="UTF-8"?>
<!-- dds.xml for the avatar command, on Fast DDS 2. That announces a process before it is ready to receive, drops the
     nodes' quick answers, and finds them up to 3 s later. The throughputController limits nothing: it only moves the
     announcement to another thread, so that the process is ready in time. Fast DDS 3 does not know this element. -->
<profiles xmlns="http://www.eprosima.com">
  <transport_descriptors>
    <transport_descriptor>
      <transport_id>avatar_loopback</transport_id>
      <type>UDPv4</type>
      <interfaceWhiteList><address>127.0.0.1</address></interfaceWhiteList>
      <maxInitialPeersRange>120</maxInitialPeersRange>
      <receiveBufferSize>4194304</receiveBufferSize>
    </transport_descriptor>
  </transport_descriptors>
  <participant profile_name="avatar" is_default_profile="true">
    <rtps>
      <throughputController><bytesPerPeriod>1000000000</bytesPerPeriod><periodMillisecs>1000</periodMillisecs></throughputController>
      <useBuiltinTransports>false</useBuiltinTransports>
      <userTransports><transport_id>avatar_loopback</transport_id></userTransports>
      <builtin>
        <mutation_tries>120</mutation_tries>
        <metatrafficUnicastLocatorList><locator><udpv4><address>127.0.0.1</address></udpv4></locator></metatrafficUnicastLocatorList>
        <initialPeersList><locator><udpv4><address>127.0.0.1</address></udpv4></locator></initialPeersList>
      </builtin>
    </rtps>
  </participant>
</profiles>
