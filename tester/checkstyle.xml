<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- The style of the tester, its tests and the Java starter. Every module exists in Checkstyle 8.36 and later. -->
<module name="Checker">
    <property name="charset" value="UTF-8"/>
    <property name="fileExtensions" value="java"/>
    <module name="FileTabCharacter"/>
    <module name="NewlineAtEndOfFile"/>
    <module name="FileLength">
        <property name="max" value="400"/>
    </module>
    <module name="LineLength">
        <property name="max" value="120"/>
    </module>
    <module name="RegexpSingleline">
        <property name="format" value="\s$"/>
        <property name="message" value="Trailing whitespace."/>
    </module>
    <module name="TreeWalker">
        <!-- The starter is kept short, in contest style. -->
        <module name="SuppressionXpathSingleFilter">
            <property name="files" value="CollapsingMaze\.java"/>
            <property name="checks" value="NeedBraces|MultipleVariableDeclarations"/>
        </module>
        <!-- Imports -->
        <module name="AvoidStarImport"/>
        <module name="RedundantImport"/>
        <module name="UnusedImports"/>
        <module name="ImportOrder">
            <property name="option" value="top"/>
            <property name="separated" value="true"/>
        </module>
        <!-- Names -->
        <module name="ConstantName"/>
        <module name="LocalVariableName"/>
        <module name="MemberName"/>
        <module name="MethodName"/>
        <module name="OuterTypeFilename"/>
        <module name="ParameterName"/>
        <module name="TypeName"/>
        <!-- Layout -->
        <module name="ArrayTypeStyle"/>
        <module name="ModifierOrder"/>
        <module name="MultipleVariableDeclarations"/>
        <module name="NeedBraces"/>
        <module name="OneStatementPerLine"/>
        <module name="ParenPad"/>
        <module name="UpperEll"/>
        <module name="WhitespaceAfter"/>
        <!-- Likely defects -->
        <module name="EmptyCatchBlock"/>
        <module name="EmptyStatement"/>
        <module name="EqualsHashCode"/>
        <module name="FallThrough"/>
        <module name="SimplifyBooleanExpression"/>
        <module name="SimplifyBooleanReturn"/>
        <module name="StringLiteralEquality"/>
        <module name="MethodLength">
            <property name="max" value="70"/>
        </module>
    </module>
</module>
