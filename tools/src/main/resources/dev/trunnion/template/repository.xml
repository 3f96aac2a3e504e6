  <repositories>
    <repository>
      <id>trunnion</id>
      <url>@URL@</url>
    </repository>
  </repositories>

